//! The docs' Rust blocks run as doctests. This checks what those can't: that what a page quotes is what
//! the code, the program and the compiler say.

mod support;

use std::fs;

use support::blocks::{Block, blocks, program};
use support::scratch::{Scratch, split_errors, words_of};
use support::{IS_SNAPSHOT_COMPILER, files};

const README: &str = include_str!("../README.md");
const GUIDE: &str = include_str!("../docs/guide.md");
const GUIDE_2: &str = include_str!("../docs/guide-2.md");
const MOVE_TOWER: &str = include_str!("../src/move_tower.rs");
const PLAIN: &str = include_str!("../examples/from_scratch/plain.rs");

fn pages() -> Vec<String> {
    let docs = files("docs", "md").into_iter().map(|page| fs::read_to_string(page).unwrap());
    docs.chain([README.into()]).collect()
}

/// Each source file's doc comments, as a page, with the lines that rustdoc would hide.
fn doc_comments() -> Vec<String> {
    let page = |file| {
        let source = fs::read_to_string(file).unwrap();
        let lines = source.lines().filter_map(|line| line.trim_start().strip_prefix("///"));
        lines.map(|line| format!("{}\n", line.trim_start().trim_start_matches("# "))).collect()
    };
    files("src", "rs").into_iter().map(page).collect()
}

#[test]
fn the_guide_s_solvers_are_the_source_s_and_the_example_s() {
    let after_imports = MOVE_TOWER.find("\n/// ").unwrap();
    assert!(GUIDE.contains(&MOVE_TOWER[after_imports..]) && GUIDE.contains(PLAIN));
}

#[test]
fn the_readme_s_impls_are_the_source_s_and_its_code_is_narrow() {
    let unspaced = |text: &str| text.replace(char::is_whitespace, "");
    let blocks = blocks(README);
    let impls: Vec<String> = blocks[0].text.split("\n\n").map(unspaced).collect();
    assert!(impls.len() == 2 && impls.iter().all(|it| unspaced(MOVE_TOWER).contains(it)));
    for line in blocks.iter().flat_map(|block| block.text.lines()) {
        assert!(line.len() <= 72, "rustdoc would scroll: {line}");
    }
}

#[test]
fn the_readme_links_every_page() {
    for page in files("docs", "md") {
        let name = page.file_name().unwrap().to_str().unwrap();
        assert!(README.contains(&format!("]: docs/{name}")), "{name}");
    }
}

#[test]
fn no_page_has_a_line_that_only_rustdoc_hides() {
    for block in
        pages().iter().flat_map(|page| blocks(page)).filter(|it| it.kind.starts_with("rust"))
    {
        let is_hidden = |line: &str| line.trim() == "#" || line.trim().starts_with("# ");
        assert!(!block.text.lines().any(is_hidden), "{}", block.text);
    }
}

#[test]
fn a_block_prints_the_text_that_follows_it() {
    let (scratch, mut checked) = (Scratch::new("docs-printed"), 0);
    for page in pages() {
        for pair in blocks(&page).windows(2) {
            if pair[0].kind == "rust" && pair[1].kind == "text" {
                assert_eq!(scratch.run(&program(&pair[0].text)), pair[1].text);
                checked += 1;
            }
        }
    }
    assert!(checked >= 6, "{checked}");
}

/// On stable, a `compile_fail` doctest passes on any error. So each gives its reason, in an `// error:`
/// comment or in the text that follows it.
#[rustversion::attr(not(stable(1.95)), ignore = "the pages quote Rust 1.95")]
#[test]
fn blocks_that_must_fail_do_so_for_the_reason_given() {
    let (scratch, mut checked) = (Scratch::new("docs-failed"), 0);
    for page in [pages(), doc_comments()].concat() {
        let blocks = blocks(&page);
        for (index, Block { kind, text }) in blocks.iter().enumerate() {
            let Some((_, code)) = kind.split_once("compile_fail,") else { continue };
            let reason = match text.split_once("// error: ") {
                Some((_, comment)) => comment.lines().next().unwrap(),
                None => blocks[index + 1].text.trim_end(),
            };
            let output = words_of(&scratch.errors(&program(text)));
            let has_the_code = |error: &&str| error.starts_with(&format!("error[{code}]"));
            assert!(
                output.contains(reason) && split_errors(&output).iter().all(has_the_code),
                "{text}{output}"
            );
            checked += 1;
        }
    }
    assert!(checked >= 11, "{checked}");
}

#[test]
fn the_guide_s_changes_to_its_solver_do_what_it_says() {
    let (scratch, blocks) = (Scratch::new("docs-changed"), blocks(GUIDE));
    let at = blocks.iter().position(|block| block.text.contains(PLAIN)).unwrap();
    let [solver, _printed, _trace, with_the_bug, overflow, ..] = &blocks[at..] else { panic!() };
    let changed = |from, to: &str| program(&solver.text.replace(from, to));

    let bug = changed("= Cons<Head, Joined<Tail, Rhs>>", "= Joined<Tail, Rhs>");
    assert_eq!(scratch.run(&bug), with_the_bug.text);

    let with_plates = |n| changed("show::<Carried<U2", &format!("show::<Carried<typenum::U{n}"));
    scratch.compile(&with_plates(7));
    if IS_SNAPSHOT_COMPILER {
        let output = scratch.errors(&with_plates(8));
        for line in overflow.text.lines() {
            assert!(output.contains(line), "no `{line}` in {output}");
        }
    }
}

#[test]
fn the_answers_make_the_exercises_own_assertions() {
    let exercises =
        [GUIDE, GUIDE_2].map(|page| blocks(page.split_once(". Exercises\n").unwrap().1));
    assert_eq!(exercises.each_ref().map(Vec::len), [3, 3]);
    for line in exercises.iter().flatten().flat_map(|block| block.text.lines()) {
        assert!(include_str!("../examples/exercises.rs").contains(line.trim()), "{line}");
    }
}

#[test]
fn the_design_page_names_files_that_exist() {
    let design = include_str!("../docs/design.md");
    let paths =
        Vec::from_iter(design.split('`').filter(|it| it.ends_with(".rs") && !it.contains(' ')));
    assert!(paths.len() >= 12, "{paths:?}");
    for path in paths {
        assert!(fs::exists(path).unwrap() || fs::exists(format!("src/{path}")).unwrap(), "{path}");
    }
}
