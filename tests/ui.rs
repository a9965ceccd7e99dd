//! The compiler's errors are this crate's user interface. The cases are in `ui-tests/`.
//!
//! A fail case opens with `//~` lines: the words that its error must hold on any compiler. After
//! `rustc:`, the words are rustc's own, and are asked only of the snapshots' compiler.

#[path = "ui/advice.rs"]
mod advice;
#[path = "ui/arrays.rs"]
mod arrays;
#[path = "ui/bad_items.rs"]
mod bad_items;
#[path = "ui/join_all.rs"]
mod join_all;
#[path = "ui/lists.rs"]
mod lists;
#[path = "ui/program.rs"]
mod program;
#[path = "ui/sides.rs"]
mod sides;
mod support;

use std::fs;

use support::scratch::{Scratch, split_errors, words_of};
use support::{IS_SNAPSHOT_COMPILER, files, from_rustc};

/// In place of words, marks an error in which rustc itself spells out the user's list.
const QUOTES_THE_LIST: &str = "(quotes the list)";
/// In place of words, marks a mistake that rustc reports at each place that it spoils.
const MORE_THAN_ONE: &str = "(more than one error)";

/// trybuild builds one case at a time, and one suite at a time. Tests start in the order of their
/// names, so this is first and the snapshots are last, and the other tests run beside them.
#[test]
fn all_pass_cases_build_and_run() {
    let suite = trybuild::TestCases::new();
    files("ui-tests/pass", "rs").iter().for_each(|case| suite.pass(case));
}

/// With no pass case beside them, trybuild only runs `cargo check` on these.
#[rustversion::attr(not(stable(1.95)), ignore = "the snapshots are those of Rust 1.95")]
#[test]
fn snapshots_match_the_fail_cases() {
    let suite = trybuild::TestCases::new();
    files("ui-tests/fail", "rs").iter().for_each(|case| suite.compile_fail(case));
}

/// The case's `//~` lines: its marks, and its words.
fn marks_and_words(program: &str) -> (Vec<&str>, Vec<&str>) {
    let lines = program.lines().filter_map(|line| line.strip_prefix("//~ "));
    lines.partition(|line| [QUOTES_THE_LIST, MORE_THAN_ONE].contains(line))
}

#[test]
fn fail_cases_give_one_error_in_the_stable_words() {
    let scratch = Scratch::new("ui");
    for case in files("ui-tests/fail", "rs") {
        let program = fs::read_to_string(&case).unwrap();
        let output = if IS_SNAPSHOT_COMPILER {
            fs::read_to_string(case.with_extension("stderr")).unwrap()
        } else {
            scratch.errors(&program)
        };
        let context = format!("{}:\n{output}", case.display());

        let (marks, words) = marks_and_words(&program);
        assert!(!words.is_empty(), "no words for {context}");
        for word in words {
            let word = word.strip_prefix("rustc: ").map_or(word, from_rustc);
            assert!(words_of(&output).contains(word), "no `{word}` in {context}");
        }
        if case.starts_with("ui-tests/fail/assertions") {
            let mut places =
                output.lines().filter(|line| line.contains("--> ") || line.contains("::: "));
            let is_theirs = |place: &str| place.contains("main.rs") || place.contains("ui-tests");
            assert!(places.all(is_theirs), "our source in {context}");
        }
        if IS_SNAPSHOT_COMPILER {
            assert_eq!(
                split_errors(&output).len() > 1,
                marks.contains(&MORE_THAN_ONE),
                "{context}"
            );
        }
    }
}

/// A snapshot can't show this, as trybuild has rustc spell each type in full. So the cases are
/// compiled as a user's would be, all at once, as the modules of one crate.
#[rustversion::attr(not(stable(1.95)), ignore = "the sizes are those of Rust 1.95")]
#[test]
fn errors_are_short_and_write_no_side_file() {
    let cases = files("ui-tests/fail", "rs");
    let module = |(index, case)| {
        format!("#[path = {:?}] mod case{index};\n", fs::canonicalize(case).unwrap())
    };
    let program: String = cases.iter().enumerate().map(module).collect();
    let output = Scratch::new("ui-together")
        .errors(&format!("#![allow(warnings)] {program} fn main() {{}}"));
    let output = output.replace(env!("CARGO_MANIFEST_DIR"), "");
    for case in cases {
        let quotes_the_list =
            marks_and_words(&fs::read_to_string(&case).unwrap()).0.contains(&QUOTES_THE_LIST);
        let most_bytes = match (case.starts_with("ui-tests/fail/assertions"), quotes_the_list) {
            (true, _) => 1200,
            (_, false) => 2000,
            (_, true) => 3000,
        };
        let mut errors = split_errors(&output);
        errors.retain(|error| error.contains(case.to_str().unwrap()));
        assert!(!errors.is_empty(), "no error for {case:?}");
        for error in errors {
            assert!(error.len() < most_bytes, "{} bytes: {error}", error.len());
            assert!(quotes_the_list || !error.contains("long-type"), "a side file: {error}");
        }
    }
}
