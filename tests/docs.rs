//! The docs' Rust blocks run as doctests. This checks what those can't: that what a page quotes is
//! what the code, the program and the compiler say.

mod support;

use std::fs;

use support::blocks::{Block, blocks, program};
use support::scratch::{Scratch, split_errors, words_of};
use support::tokens::{after, sources, tokens};
use support::{IS_SNAPSHOT_COMPILER, files, from_rustc};

const README: &str = include_str!("../README.md");
const GUIDE: &str = include_str!("../docs/guide.md");
const GUIDE_2: &str = include_str!("../docs/guide-2.md");
const DESIGN: &str = include_str!("../docs/design.md");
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
    let untested = Vec::from_iter(blocks.iter().filter(|block| block.kind.contains("ignore")));
    let [excerpt] = untested[..] else { panic!("one block is no test") };
    let impls: Vec<String> = excerpt.text.split("\n\n").map(unspaced).collect();
    assert!(impls.len() == 2 && impls.iter().all(|it| unspaced(MOVE_TOWER).contains(it)));
    for line in
        blocks.iter().filter(|block| block.kind != "sh").flat_map(|block| block.text.lines())
    {
        assert!(line.len() <= 72, "rustdoc would scroll: {line}");
    }
}

/// rustfmt leaves comments as they are.
#[test]
fn every_comment_fits_in_100_columns() {
    for file in ["src", "examples", "tests", "benches"].into_iter().flat_map(|it| files(it, "rs")) {
        let source = fs::read_to_string(&file).unwrap();
        for comment in source.lines().filter(|line| line.trim_start().starts_with("//")) {
            assert!(comment.chars().count() <= 100, "{file:?}: {comment}");
        }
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
    assert!(checked >= 9, "{checked}");
}

/// On stable, a `compile_fail` doctest passes on any error. So each gives its reason, in an
/// `// error:` comment or in the text that follows it.
#[rustversion::attr(not(stable(1.95)), ignore = "the pages quote Rust 1.95")]
#[test]
fn blocks_that_must_fail_do_so_for_the_reason_given() {
    let (scratch, mut checked) = (Scratch::new("docs-failed"), 0);
    for page in [pages(), doc_comments()].concat() {
        let blocks = blocks(&page);
        for (index, Block { kind, text }) in blocks.iter().enumerate() {
            let Some((_, code)) = kind.split_once("compile_fail,") else { continue };
            let comments = text.lines().filter_map(|line| line.split_once("// error: "));
            let mut reasons = Vec::from_iter(comments.map(|(_, reason)| reason));
            if reasons.is_empty() {
                reasons.push(blocks[index + 1].text.trim_end());
            }
            let output = words_of(&scratch.errors(&program(text)));
            let has_the_code = |error: &&str| error.starts_with(&format!("error[{code}]"));
            assert!(
                reasons.iter().all(|reason| output.contains(reason))
                    && split_errors(&output).iter().all(has_the_code),
                "{text}{output}"
            );
            checked += 1;
        }
    }
    assert!(checked >= 12, "{checked}");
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

/// The guide's first try at the Gray code, and its whole program.
fn gray_code() -> [String; 2] {
    let texts = blocks(GUIDE_2).into_iter().map(|block| block.text);
    Vec::from_iter(texts.filter(|text| text.contains("trait Gray"))).try_into().unwrap()
}

#[test]
fn the_gray_code_is_the_one_that_arithmetic_gives() {
    let word = |n: u8| {
        let bits = (0..5).rev().map(|bit| format!("B{}", (n ^ n >> 1) >> bit & 1));
        format!("[{}]", Vec::from_iter(bits).join(", "))
    };
    let [_, whole] = gray_code();
    let five_bits = whole.replace("show::<Code<U2>>", "show::<Code<typenum::U5>>");
    let expected = format!("code  [{}]\n", Vec::from_iter((0..32).map(word)).join(", "));
    let printed = Scratch::new("docs-gray").run(&program(&five_bits));
    assert!(printed.ends_with(&expected), "{printed}");
}

#[test]
fn the_gray_code_needs_each_clause_and_its_pins_can_fail() {
    let (scratch, [first_try, whole]) = (Scratch::new("docs-gray-changed"), gray_code());
    let errors =
        |from: &str, to: &str| words_of(&scratch.errors(&program(&whole.replace(from, to))));

    let shared = &first_try[first_try.find("struct Push").unwrap()..];
    assert!(whole.contains(shared.split_once("impl<High").unwrap().0));

    let clauses = whole.split_once("where\n").unwrap().1.split_once('{').unwrap().0.lines();
    let traits = ["Unsigned", "Gray", "`Map`", "`Reverse`", "`Map`", "`Join`"];
    assert_eq!(clauses.clone().count(), traits.len());
    for (clause, name) in clauses.zip(traits) {
        assert!(
            GUIDE_2.contains(&format!("| `{}` |", clause.trim_matches([' ', ',']))),
            "{clause}"
        );
        assert!(errors(clause, "").contains(from_rustc(name)), "{clause}");
    }

    let unreversed = whole.replace("Reversed<Shorter<N>>", "Shorter<N>");
    let unreversed = unreversed.replace("Reversed<Shorter<Self>>", "Shorter<Self>");
    assert!(words_of(&scratch.errors(&program(&unreversed))).contains("Same"));
    scratch.compile(&program(&unreversed.replace("assert_type_eq!(Code", "// (")));
    assert!(errors("<Code<U8>>", "<Code<U2>>").contains("Same"));
}

#[test]
fn the_answers_make_the_exercises_own_assertions() {
    let mut exercises = Vec::from_iter([GUIDE, GUIDE_2].into_iter().flat_map(blocks));
    exercises.retain(|block| block.kind == "rust,compile_fail");
    assert_eq!(exercises.len(), 7);
    for line in exercises.iter().flat_map(|block| block.text.lines()) {
        assert!(include_str!("../examples/exercises.rs").contains(line.trim()), "{line}");
    }
}

#[test]
fn the_design_page_names_files_that_exist() {
    let paths =
        Vec::from_iter(DESIGN.split('`').filter(|it| it.ends_with(".rs") && !it.contains(' ')));
    assert!(paths.len() >= 12, "{paths:?}");
    for path in paths {
        assert!(fs::exists(path).unwrap() || fs::exists(format!("src/{path}")).unwrap(), "{path}");
    }
}

#[test]
fn each_folder_uses_only_those_above_it_on_the_design_page() {
    let table = DESIGN.split_once("| where | what it holds |").unwrap().1.split("\n\n").next();
    let rows = Vec::from_iter(table.unwrap().lines().filter_map(|row| row.split('`').nth(1)));
    let module = |row: &str| row.trim_end_matches('/').trim_end_matches(".rs").to_string();
    let mut checked = 0;
    for (at, row) in rows.iter().enumerate() {
        let source =
            Vec::from_iter(files(&format!("src/{row}"), "rs").into_iter().flat_map(tokens));
        for used in after(&source, &["crate", ":", ":"]) {
            assert!(!rows[at + 1..].iter().any(|row| module(row) == used), "{row} uses {used}");
            checked += 1;
        }
    }
    assert!(rows.len() >= 10 && checked >= 100, "{rows:?}");
}

#[test]
fn the_root_and_the_prelude_have_every_public_name_and_macro() {
    let modules = ["src/lib.rs", "src/prelude.rs", "src/list/mod.rs", "src/game/mod.rs"];
    let exports = modules.map(tokens).concat();
    let source = Vec::from_iter(sources().flatten());
    let texts = Vec::from_iter(files("src", "rs").iter().map(|it| fs::read_to_string(it).unwrap()));
    // Methods are indented, so these lines are the items of modules.
    let items = texts.iter().flat_map(|text| text.lines()).filter_map(|it| it.strip_prefix("pub "));
    let names = items.filter_map(|item| {
        let (kind, rest) = item.trim_start_matches("const ").split_once(' ')?;
        rest.split(['<', '(', ':', ';', ' ']).next().filter(|_| !["mod", "use"].contains(&kind))
    });
    let mut public = Vec::from_iter(names.filter(|name| exports.iter().any(|it| it == name)));
    public.extend(after(&source, &["macro_export", "macro_rules", "!"]));
    // `Pegs` is exported only under a hidden name.
    public.retain(|name| !name.starts_with("__") && *name != "Pegs");
    assert!(public.len() >= 55, "{public:?}");
    let import = |name| format!("use type_hanoi::{{{name} as _, prelude::{name} as _}};");
    let imports = String::from_iter(public.iter().map(import));
    Scratch::new("prelude").compile(&program(&imports));
}

#[test]
fn each_step_to_the_printed_line_names_an_item_of_its_file() {
    let rows = DESIGN
        .lines()
        .filter(|line| line.starts_with("| ") && line[2..].starts_with(char::is_numeric));
    assert!(rows.clone().count() >= 12);
    for row in rows {
        let [_, file, _, item, ..] = Vec::from_iter(row.split('`'))[..] else { panic!("{row}") };
        assert!(fs::read_to_string(format!("src/{file}")).unwrap().contains(item), "{row}");
    }
}
