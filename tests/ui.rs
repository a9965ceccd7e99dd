//! The compiler's errors are this crate's user interface. The cases are in `ui-tests/`.
//!
//! A fail case opens with `//~` lines: the words that its error must hold on any compiler.

mod support;

use std::fs;
use std::path::PathBuf;

use support::scratch::{Scratch, split_errors};

/// In place of words, marks an error in which rustc itself spells out the user's list.
const QUOTES_THE_LIST: &str = "(quotes the list)";

fn cases(folder: &str) -> Vec<PathBuf> {
    let files =
        fs::read_dir(format!("ui-tests/{folder}")).unwrap().map(|entry| entry.unwrap().path());
    let mut cases: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|it| it == "rs")).collect();
    assert!(!cases.is_empty(), "ui-tests/{folder} has no cases");
    cases.sort();
    cases
}

#[test]
fn pass_cases_build_and_run() {
    let suite = trybuild::TestCases::new();
    cases("pass").iter().for_each(|case| suite.pass(case));
}

/// With no pass case beside them, trybuild only runs `cargo check` on these.
#[rustversion::attr(not(stable(1.95)), ignore = "the snapshots are those of Rust 1.95")]
#[test]
fn fail_cases_match_their_snapshots() {
    let suite = trybuild::TestCases::new();
    cases("fail").iter().for_each(|case| suite.compile_fail(case));
}

#[test]
fn fail_cases_give_one_short_error_in_the_stable_words() {
    let scratch = Scratch::new("ui");
    for case in cases("fail") {
        let program = fs::read_to_string(&case).unwrap();
        let output = scratch.errors(&program);
        let errors = split_errors(&output);
        let context = format!("{}:\n{output}", case.display());

        let mut words: Vec<&str> =
            program.lines().filter_map(|line| line.strip_prefix("//~ ")).collect();
        let quotes_the_list = words.pop_if(|last| *last == QUOTES_THE_LIST).is_some();
        assert!(!words.is_empty(), "no words for {context}");
        for word in words {
            assert!(errors.iter().any(|error| error.contains(word)), "no `{word}` in {context}");
        }

        let is_assertion = case.file_name().unwrap().to_string_lossy().starts_with("assert_");
        if is_assertion {
            let mut places = output.lines().filter(|line| line.contains("--> "));
            assert!(
                places.all(|place| place.contains("--> src/main.rs")),
                "our source in {context}"
            );
        }

        // How much rustc says around our words changes with its version.
        if rustversion::cfg!(stable(1.95)) {
            let [error] = errors[..] else { panic!("not one error in {context}") };
            let most_bytes = match (is_assertion, quotes_the_list) {
                (true, _) => 1000,
                (_, false) => 2000,
                (_, true) => 3000,
            };
            assert!(error.len() < most_bytes, "{} bytes in {context}", error.len());
            assert!(quotes_the_list || !error.contains("long-type"), "a side file in {context}");
        }
    }
}
