//! What the docs quote is what the code and the compiler say. Their Rust blocks run as doctests.

mod support;

use support::scratch::Scratch;

const README: &str = include_str!("../README.md");
const GUIDE: &str = include_str!("../docs/guide.md");
const GUIDE_2: &str = include_str!("../docs/guide-2.md");
const TESTING: &str = include_str!("../docs/testing.md");
const MOVE_TOWER: &str = include_str!("../src/move_tower.rs");

/// The fenced blocks of one kind.
fn blocks<'a>(page: &'a str, kind: &str) -> Vec<&'a str> {
    let fence = format!("\n```{kind}\n");
    page.split(&fence).skip(1).map(|rest| rest.split("\n```").next().unwrap()).collect()
}

#[test]
fn the_guide_s_solver_is_the_example_s() {
    assert!(GUIDE.contains(include_str!("../examples/from_scratch/plain.rs")));
}

#[test]
fn the_guide_s_recursion_is_the_source_s() {
    let after_imports = MOVE_TOWER.find("\n/// ").unwrap();
    assert!(GUIDE.contains(&MOVE_TOWER[after_imports..]));
}

#[test]
fn the_readme_s_impls_are_the_source_s() {
    let [block] = blocks(README, "rust,ignore")[..] else { panic!("not one such block") };
    let impls: Vec<&str> = block.split("\n\n").collect();
    assert!(impls.len() == 2 && impls.iter().all(|it| MOVE_TOWER.contains(it)), "{block}");
}

#[test]
fn the_readme_links_every_page() {
    for page in support::files("docs", "md") {
        let name = page.file_name().unwrap().to_str().unwrap();
        assert!(README.contains(&format!("]: docs/{name}")), "{name}");
    }
}

/// On stable, a `compile_fail` doctest passes on any error.
#[test]
fn blocks_that_must_fail_do_so_for_the_reason_given() {
    let scratch = Scratch::new("docs");
    let onto_smaller = "move 2 is illegal: `plate-2, (0 => 1)`: it would lie on a smaller plate: plate 2 on plate 1";
    for (page, code, reasons) in [
        (GUIDE, "E0275", &["overflow evaluating the requirement"][..]),
        (GUIDE, "E0277", &["the number of plates must be even"]),
        (GUIDE, "E0080", &[onto_smaller]),
        (GUIDE_2, "E0277", &["cannot subtract", "spell the pegs out"]),
        (
            GUIDE_2,
            "E0080",
            &["not shortest: it solves the puzzle in 2 moves, but it can be done in 1 move"],
        ),
        (TESTING, "E0080", &[onto_smaller]),
        (README, "E0080", &[onto_smaller]),
    ] {
        let blocks = blocks(page, &format!("rust,compile_fail,{code}"));
        assert_eq!(blocks.len(), reasons.len(), "{blocks:?}");
        for (block, words) in blocks.into_iter().zip(reasons) {
            let body = format!("\n{block}").replace("\n# ", "\n").replace(
                r#"env!("CARGO_MANIFEST_DIR")"#,
                &format!("{:?}", env!("CARGO_MANIFEST_DIR")),
            );
            let output = scratch.errors(&format!("fn main() {{{body}\n}}"));
            assert!(
                page.contains(words) && output.contains(words) && output.contains(code),
                "{output}"
            );
        }
    }
}

#[test]
fn the_answers_make_the_exercises_own_assertions() {
    let exercises =
        [GUIDE, GUIDE_2].map(|page| page.split(". Exercises\n").nth(1).unwrap()).concat();
    let assertions: Vec<&str> =
        exercises.lines().map(str::trim).filter(|line| line.ends_with(");")).collect();
    assert_eq!(assertions.len(), 7);
    for assertion in assertions {
        assert!(include_str!("../examples/exercises.rs").contains(assertion), "{assertion}");
    }
}
