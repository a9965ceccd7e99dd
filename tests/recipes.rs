//! Each recipe of `docs/testing.md`, on wrong answers. As doctests, they run on the page's own.

mod support;

use support::blocks::{block_with, changed, program};
use support::from_rustc;
use support::scratch::{Scratch, split_errors, words_of};

const TESTING: &str = include_str!("../docs/testing.md");

fn recipe(words: &str) -> String {
    block_with(TESTING, words)
}

/// Each case is a program's statements, and the words that it must print or panic with.
fn check(name: &str, cases: &[(String, &str)]) {
    let line = |(statements, _): &(String, _)| {
        format!(
            "if let Err(why) = std::panic::catch_unwind(|| {{ {statements} }}) {{
            println!(\"{{:?}} {{:?}}\", why.downcast_ref::<String>(), why.downcast_ref::<&str>());
        }} println!(\"--\");"
        )
    };
    let printed = Scratch::new(name).run(&program(&String::from_iter(cases.iter().map(line))));
    assert_eq!(printed.matches("--\n").count(), cases.len());
    for (printed, (_, words)) in printed.split("--\n").zip(cases) {
        assert!(printed.contains(words), "{printed} / {words}");
    }
}

#[test]
fn the_first_two_cases_turn_on_their_moves() {
    let scratch = Scratch::new("recipe-first");
    let unfinished = changed(&recipe("assert_shortest!(moves!"), ", (1, 1 => 2)", "");
    assert!(words_of(&scratch.errors(&unfinished)).contains("not solved"));
    scratch.compile(&changed(&recipe("assert_legal!(moves!"), "(2, 0 => 1)", "(2, 0 => 2)"));
}

#[test]
fn wide_integers_between_any_two_pegs() {
    let test = changed(&recipe("fn hanoi"), "#[test]", "") + "five_plates_to_the_second_peg();";
    let solver = |call| changed(&test, "hanoi(5, 1, 2, 3)", call);
    let cases = [
        (solver("hanoi(5, 1, 3, 2)"), "not all on peg 2"),
        (solver("hanoi(5, 2, 3, 1)"), "move 1 is illegal"),
        (solver("hanoi(5, 0, 1, 2)"), "peg 0 is out of range"),
        (solver("hanoi(5, 1, 258, 3)"), "no such peg: peg 258"),
        (solver("hanoi(5, 257, 2, 3)"), "no such peg: peg 257"),
        (solver("hanoi(0, 1, 2, 3)"), "not solved"),
        (solver("[(1, 2), (2, 1)].into_iter().cycle()"), "too many moves"),
        (
            solver("hanoi(5, 1, 2, 3).into_iter().chain([(2, 1), (1, 2)].into_iter().cycle())"),
            "too many moves",
        ),
        (solver("[hanoi(5, 1, 3, 2), hanoi(5, 3, 2, 1)].concat()"), "not shortest"),
    ];
    check("recipe-wide", &cases);
}

#[test]
fn pegs_that_are_strings() {
    let last = |hop| changed(&recipe("let place"), r#"("middle", "right")]"#, hop);
    let cases = [
        (last(r#"("middle", "left")]"#), "not solved"),
        (last(r#"("right", "middle")]"#), "move 3 is illegal"),
        (last(r#"("middle", "Right")]"#), "no such peg: Right"),
    ];
    check("recipe-strings", &cases);
}

#[test]
fn four_pegs_counted_from_1() {
    let recipe = recipe("with_pegs");
    let answer = |moves| changed(&recipe, "(1, 2), (1, 3), (1, 4), (3, 4), (2, 4)", moves);
    let cases = [
        (answer("(1, 3), (1, 2), (1, 4), (2, 4), (3, 4)") + "println!(\"passed\");", "passed"),
        (answer("(0, 1), (0, 2), (0, 3), (2, 3), (1, 3)"), "peg 0 is out of range"),
        (answer("(1, 2), (1, 3), (1, 5)"), "peg 5 is out of range: it must be from 1 to 4"),
        (answer("(1, 2), (1, 4), (1, 3), (4, 3), (2, 3)"), "not solved"),
        (answer("(1, 4), (1, 2), (4, 2), (1, 4), (2, 1), (2, 4), (1, 4)"), "not shortest"),
        (changed(&recipe, "(3, 1, 4, 4,", "(3, 1, 1, 4,"), "AlreadyThere"),
    ];
    check("recipe-four", &cases);
}

#[test]
fn the_grader_skips_a_blank_line_and_quotes_one_that_is_no_move() {
    let grader = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/grader");
    let program = format!(
        r#"#![allow(unused)]
        #[path = {grader:?}] mod grader {{ pub mod hand_ins; pub mod values; }}
        mod hand_ins {{
            pub use crate::grader::hand_ins::*;
            pub const PRINTED: &str = "\nMove disk 1 from rod A to rod C\r\n \nDone!\n";
        }}
        fn main() {{ print!("{{}}", grader::values::printed().unwrap_err()) }}"#
    );
    assert_eq!(Scratch::new("recipe-printed").run(&program), "line 4 is no move: \"Done!\"");
}

#[test]
fn types_of_one_s_own() {
    let scratch = Scratch::new("recipe-types");
    for (words, right, wrong, error) in [
        ("struct Mv", "Mv<2, 3>", "Mv<2, 1>", "not solved"),
        ("struct Mv", "Mv<2, 3>", "Mv<2, 0>", "no such peg"),
        ("(U0, U1)", "(U1, U2)", "(U1, U0)", "not solved"),
        ("(U0, U1)", "(U1, U2)", "(U1, U3)", "no such peg: peg 3"),
        ("(U0, U1)", "(U1, U2)", "(U1, typenum::U258)", "in move 2, peg 258 is out of range"),
        ("(U0, U1)", "(U0, U1)", "(typenum::U256, U1)", "in move 1, peg 256 is out of range"),
        ("(U0, U1)", "(U1, U2)", "(U1, U8)", "in move 2, peg 8 is out of range"),
        ("ToMove", "(A, C)", "(A, B)", "not solved"),
        ("ToMove", "(A, C)", "(C, A)", "the peg is empty"),
        ("ToMove", "(A, C)", "(A, u8)", "the item `(A, u8)`"),
        ("ToMove", "(U1, U0, U2)", "(U2, U0, U2)", "move 1 is illegal"),
        ("Succ", "Left, Right>", "Left, Middle>", "not solved"),
        ("Succ", "Left, Right>", "Left, Succ<Succ<Zero>>>", "not a sequence of moves"),
        ("Succ", "Lift<Succ<Zero>", "Lift<Zero", "plate 0"),
    ] {
        let output = scratch.errors(&program(&changed(&recipe(words), right, wrong)));
        assert!(words_of(&output).contains(error), "{wrong}: {output}");
    }
}

#[test]
fn hops_give_a_verdict_on_a_right_answer_and_on_an_illegal_one() {
    for (last_move, start) in
        [("(U1, U2)", "3 legal moves, solved: true"), ("(U2, U1)", "2 legal moves, solved: false")]
    {
        let answer = changed(&recipe("Answer::hops()"), "(U1, U0)", last_move);
        let printed = Scratch::new("recipe-hops").run(&program(&answer));
        assert!(printed.starts_with(start), "{printed}");
    }
}

#[test]
fn hops_give_a_verdict_on_plates_from_0_once_they_are_dropped() {
    let pegs_of = "struct PegsOf;
        impl<Plate, From, To> Apply<Move<Plate, From, To>> for PegsOf { type Output = (From, To); }";
    let judging = |answer: &str| {
        let pairs = "list![(U0, U1), (U0, U2), (U1, U0)]";
        program(&(changed(&recipe("Answer::hops()"), pairs, answer) + pegs_of))
    };
    let from_0 = "list![Move<U0, U0, U1>, Move<U1, U0, U2>, Move<U0, U1, U2>]";
    let scratch = Scratch::new("recipe-hops-from-0");
    let error = words_of(&scratch.errors_of_a_build(&judging(from_0)));
    assert!(error.contains("plate 0 is out of range"), "{error}");
    let printed = scratch.run(&judging(&format!("Mapped<{from_0}, PegsOf>")));
    assert!(printed.starts_with("3 legal moves, solved: true"), "{printed}");
}

#[test]
fn a_module_names_the_assertion_that_failed_in_another_crate_s_macro() {
    let recipe = recipe("macro_rules! grade");
    let (kit, hand_in) = recipe.split_at(recipe.find("use type_hanoi").unwrap());
    let hand_in = changed(hand_in, "grade!", "kit::grade!");
    for (answer, failed) in [
        ("list![Move<N, U0, U2>]", &["two_plates"][..]),
        ("ItemAt<list![Nil, Nil, MoveTower<U2>], N>", &["one_plate"]),
        ("MoveTower<N, U0, U1>", &["one_plate", "two_plates"]),
    ] {
        let hand_in = changed(&hand_in, "list![Move<N, U0, U2>]", answer);
        let output = Scratch::new("recipe-named").errors_beside(kit, &hand_in);
        let errors = split_errors(&output);
        assert_eq!(errors.len(), failed.len(), "{output}");
        for (error, name) in errors.into_iter().zip(failed) {
            assert!(words_of(error).contains(from_rustc(&format!("`{name}::_`"))), "{error}");
        }
    }
}

/// The page's two files for a list that isn't moves, with other lists in place of its own.
fn lists_test_and_case(actual: &str, expected: &str) -> [String; 2] {
    let test = changed(&recipe("type Actual"), "Reversed<list![u8, char, bool]>", actual);
    let test = changed(&test, "list![bool, char, u8]", expected);
    let test = test + "mod a { pub struct Id; } mod b { pub struct Id; }";
    let case = changed(&recipe("include!"), r#"include!("../lists.rs");"#, &test);
    [changed(&test, "#[test]", "") + "the_lists_read_the_same(); println!(\"passed\");", case]
}

#[test]
fn a_list_that_is_not_moves_names_the_item_that_differs() {
    let long = |item| format!("list![{}{item}, u8]", "u8, ".repeat(299));
    let cases = [
        (&*long("char"), &*long("char"), "passed"),
        (&long("char"), &long("bool"), r#"item 300 differs\n  left: \"char,\"\n right: \"bool,"#),
        ("list![char, u8]", "list![u8, char]", "item 1 differs"),
        ("list![list![u8], Nil]", "list![list![u8], list![u8]]", "item 2 differs"),
        ("list![u8]", "list![u8, u8]", "item 2 differs"),
        ("list![u8, u8]", "list![u8]", "item 2 differs"),
        ("Nil", "list![u8]", "differs"),
    ];
    let run = |(actual, expected, words)| {
        let [test, _] = lists_test_and_case(actual, expected);
        (test, words)
    };
    check("recipe-lists", &cases.map(run));
}

#[test]
fn only_the_type_assertion_tells_two_modules_types_apart() {
    let scratch = Scratch::new("recipe-paths");
    let [_, case] = lists_test_and_case("list![a::Id]", "list![a::Id]");
    scratch.compile(&case);

    let [test, case] = lists_test_and_case("list![a::Id]", "list![b::Id]");
    assert_eq!(scratch.run(&program(&test)), "passed\n");
    assert!(words_of(&scratch.errors(&case)).contains("Same"));
}
