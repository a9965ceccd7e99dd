//! What the docs quote is what the code and the compiler say. Their Rust blocks run as doctests.

mod support;

use support::scratch::Scratch;

const GUIDE: &str = include_str!("../docs/guide.md");
const TESTING: &str = include_str!("../docs/testing.md");

/// The fenced blocks of one kind.
fn blocks<'a>(page: &'a str, kind: &str) -> Vec<&'a str> {
    let fence = format!("\n```{kind}\n");
    page.split(&fence).skip(1).map(|rest| rest.split("\n```").next().unwrap()).collect()
}

#[test]
fn the_guide_s_solver_is_the_example_s() {
    assert!(GUIDE.contains(include_str!("../examples/from_scratch/plain.rs")));
}

/// On stable, a `compile_fail` doctest passes on any error.
#[test]
fn blocks_that_must_fail_do_so_for_the_reason_given() {
    let scratch = Scratch::new("docs");
    let onto_smaller = "move 2 is illegal: `plate-2, (0 => 1)`: it would lie on a smaller plate: plate 2 on plate 1";
    for (page, code, words) in [
        (GUIDE, "E0275", "overflow evaluating the requirement"),
        (GUIDE, "E0277", "the number of plates must be even"),
        (GUIDE, "E0080", onto_smaller),
        (TESTING, "E0080", onto_smaller),
        (include_str!("../README.md"), "E0080", onto_smaller),
    ] {
        let [block] = blocks(page, &format!("rust,compile_fail,{code}"))[..] else {
            panic!("not one {code} block")
        };
        let body = format!("\n{block}")
            .replace("\n# ", "\n")
            .replace(r#"env!("CARGO_MANIFEST_DIR")"#, &format!("{:?}", env!("CARGO_MANIFEST_DIR")));
        let output = scratch.errors(&format!("fn main() {{{body}\n}}"));
        assert!(
            page.contains(words) && output.contains(words) && output.contains(code),
            "{output}"
        );
    }
}

#[test]
fn the_answers_make_the_exercises_own_assertions() {
    let exercises = GUIDE.split("\n## 5. Exercises").nth(1).unwrap();
    let assertions: Vec<&str> =
        exercises.lines().map(str::trim).filter(|line| line.ends_with(");")).collect();
    assert_eq!(assertions.len(), 5);
    for assertion in assertions {
        assert!(include_str!("../examples/exercises.rs").contains(assertion), "{assertion}");
    }
}
