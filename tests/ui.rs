//! The compiler's errors are this crate's user interface. The cases are in `ui-tests/`.
//!
//! A fail case opens with `//~` lines: the words that its error must hold on any compiler.

mod support;

use std::fs;

use support::files;
use support::scratch::{Scratch, split_errors};

/// In place of words, marks an error in which rustc itself spells out the user's list.
const QUOTES_THE_LIST: &str = "(quotes the list)";
/// In place of words, marks a mistake that rustc reports at each place that it spoils.
const MORE_THAN_ONE: &str = "(more than one error)";

#[test]
fn pass_cases_build_and_run() {
    let suite = trybuild::TestCases::new();
    files("ui-tests/pass", "rs").iter().for_each(|case| suite.pass(case));
}

/// With no pass case beside them, trybuild only runs `cargo check` on these.
#[rustversion::attr(not(stable(1.95)), ignore = "the snapshots are those of Rust 1.95")]
#[test]
fn fail_cases_match_their_snapshots() {
    let suite = trybuild::TestCases::new();
    files("ui-tests/fail", "rs").iter().for_each(|case| suite.compile_fail(case));
}

#[test]
fn fail_cases_give_one_short_error_in_the_stable_words() {
    let scratch = Scratch::new("ui");
    for case in files("ui-tests/fail", "rs") {
        let program = fs::read_to_string(&case).unwrap();
        let output = scratch.errors(&program);
        let errors = split_errors(&output);
        let context = format!("{}:\n{output}", case.display());

        let (marks, words): (Vec<&str>, Vec<&str>) = (program.lines())
            .filter_map(|line| line.strip_prefix("//~ "))
            .partition(|line| [QUOTES_THE_LIST, MORE_THAN_ONE].contains(line));
        assert!(!words.is_empty(), "no words for {context}");
        for word in words {
            assert!(errors.iter().any(|error| error.contains(word)), "no `{word}` in {context}");
        }

        let is_assertion = case.starts_with("ui-tests/fail/assertions");
        if is_assertion {
            let mut places = output.lines().filter(|line| line.contains("--> "));
            let is_theirs = |place: &str| place.replace('\\', "/").contains("--> src/main.rs");
            assert!(places.all(is_theirs), "our source in {context}");
        }

        if support::IS_SNAPSHOT_COMPILER {
            let quotes_the_list = marks.contains(&QUOTES_THE_LIST);
            let most_bytes = match (is_assertion, quotes_the_list) {
                (true, _) => 1000,
                (_, false) => 2000,
                (_, true) => 3000,
            };
            assert_eq!(errors.len() > 1, marks.contains(&MORE_THAN_ONE), "errors in {context}");
            for error in errors {
                assert!(error.len() < most_bytes, "{} bytes in {context}", error.len());
                assert!(quotes_the_list || !error.contains("long-type"), "side file in {context}");
            }
        }
    }
}
