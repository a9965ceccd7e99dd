//! Each recipe of `docs/testing.md`, on wrong answers. As doctests, they run on the page's own.

#[allow(dead_code, reason = "the page has the others, and they are tried from there")]
#[path = "../examples/grader/recipes.rs"]
mod recipes;
mod support;

use support::blocks::{block_with, changed, program};
use support::scratch::{Scratch, words_of};
use type_hanoi::Board;
use type_hanoi::game::{PegNames, Puzzle, Rules};

use recipes::{at_most, number};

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
fn wide_integers_between_any_two_pegs() {
    let test = changed(&recipe("try_from"), "#[test]", "") + "five_plates_to_the_second_peg();";
    let solver = |call| changed(&test, "hanoi(5, 1, 2, 3)", call);
    let cases = [
        (solver("hanoi(5, 1, 3, 2)"), "not all on peg 2"),
        (solver("hanoi(5, 2, 3, 1)"), "move 1 is illegal"),
        (solver("hanoi(5, 0, 1, 2)"), "peg 0 is out of range"),
        (solver("hanoi(5, 1, 258, 3)"), "no such peg: 258"),
        (solver("hanoi(5, 257, 2, 3)"), "no such peg: 257"),
        (solver("hanoi(0, 1, 2, 3)"), "not solved"),
        (solver("[(1, 2), (2, 1)].into_iter().cycle()"), "too many moves"),
        (solver("[hanoi(5, 1, 3, 2), hanoi(5, 3, 2, 1)].concat()"), "not shortest"),
    ];
    check("recipe-wide", &cases);
}

#[test]
fn letters_strings_and_an_enum() {
    #[derive(Debug, PartialEq)]
    enum Side {
        Left,
        Middle,
        Right,
        Floor,
    }
    use Side::*;

    assert_eq!(number(&['A', 'B', 'C'], 'C'), Ok(2));
    assert_eq!(number(&["A", "B", "C", "D"], "D"), Ok(3));
    assert_eq!(number(&[Left, Middle, Right], Middle), Ok(1));
    for (found, error) in [
        (number(&['A', 'B', 'C'], 'a'), "no such peg: 'a' is not one of ['A', 'B', 'C']"),
        (number(&['A', 'B', 'C'], '\u{143}'), "no such peg: 'Ń'"),
        (number(&["A", "B", "C"], "BA"), "no such peg: \"BA\""),
        (number(&[Left, Middle, Right], Floor), "no such peg: Floor"),
    ] {
        assert!(found.as_ref().is_err_and(|why| why.starts_with(error)), "{found:?}");
    }
}

#[test]
fn a_solver_that_goes_on_and_one_with_no_limit() {
    let too_many = |limit| Err(format!("the solver makes too many moves: the limit is {limit}"));
    assert_eq!(at_most(1, [(0, 2)]), Ok(vec![(0, 2)]));
    assert_eq!(at_most(usize::MAX, [(0, 2)]), Ok(vec![(0, 2)]));
    assert_eq!(at_most(1, [(0, 2), (2, 0)]), too_many(1));
    // Cut off after 1,001 moves, it would be at the goal.
    assert_eq!(at_most(1001, [(0, 2), (2, 0)].into_iter().cycle()), too_many(1001));
}

#[test]
fn four_pegs_counted_from_1() {
    let recipe = changed(&recipe("with_pegs"), "fn main", "fn recipe") + "recipe().unwrap();";
    let answer = |moves| changed(&recipe, "(1, 2), (1, 3), (1, 4), (3, 4), (2, 4)", moves);
    let goal_at_the_start = changed(&recipe, "with_pegs(3, 3, 4)", "with_pegs(3, 0, 4)");
    let cases = [
        (answer("(1, 3), (1, 2), (1, 4), (2, 4), (3, 4)") + "println!(\"passed\");", "passed"),
        (answer("(0, 1), (0, 2), (0, 3), (2, 3), (1, 3)"), "peg 0 is out of range"),
        (answer("(1, 2), (1, 3), (1, 5)"), "peg 5 is out of range: it must be from 1 to 4"),
        (answer("(1, 2), (1, 4), (1, 3), (4, 3), (2, 3)"), "not solved"),
        (answer("(1, 4), (1, 2), (4, 2), (1, 4), (2, 1), (2, 4), (1, 4)"), "not shortest"),
        (changed(&goal_at_the_start, "fewest()?, 5", "fewest()?, 0"), "an empty answer passes"),
        (changed(&recipe, "FromOne)", "FromOne).with_rules(Cyclic)?"), "FewestNotKnown"),
    ];
    let with_rules = |(text, words)| (format!("use type_hanoi::game::Rules::*; {text}"), words);
    check("recipe-four", &cases.map(with_rules));
}

#[test]
fn with_no_count_a_right_answer_is_solved_but_not_shortest() {
    let [start, goal] = [0, 2].map(|peg| Board::with_pegs(1, peg, 4).unwrap());
    let puzzle = Puzzle::new(start, goal).unwrap().with_names(PegNames::FromOne);
    let puzzle = puzzle.with_rules(Rules::Cyclic).unwrap();
    assert!(puzzle.fewest().is_err());

    let right = puzzle.judge([(1, 2), (2, 3)]);
    assert_eq!((right.is_solved(), right.is_shortest(), right.moves()), (true, false, 2));
    assert!(!puzzle.judge([(1, 2)]).is_solved() && !puzzle.judge([(1, 3)]).is_solved());
}

/// The slip still compiles, and it is the empty answer that shows it.
#[test]
fn a_start_that_is_the_goal_passes_an_empty_answer() {
    let slip = "start = Board::new(3, 1), to = 2, names = PegNames::FromOne";
    assert!(TESTING.contains(slip));
    let case = |options: &str, words| (format!("assert_solves!(Nil, {options});"), words);
    let meant = changed(slip, "new(3, 1)", "new(3, 0)");
    Scratch::new("recipe-empty").check_cases(
        "use type_hanoi::{game::PegNames, prelude::*};",
        &[case(slip, vec![]), case(&meant, vec!["not solved".into()])],
    );
}

#[test]
fn the_grader_skips_a_blank_line_and_quotes_one_that_is_no_move() {
    let grader = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/grader");
    let program = format!(
        r#"#![allow(unused)]
        #[path = {grader:?}] mod grader {{ pub mod hand_ins; pub mod recipes; pub mod values; }}
        use grader::recipes;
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
        ("ToLift", "(U0, U2)", "(U0, U1)", "not solved"),
        ("ToLift", "(U0, U2)", "(U0, typenum::U255)", "no such peg: peg 255"),
        ("ToLift", "(U0, U2)", "(U0, typenum::U258)", "no such peg"),
        ("ToLift", "(U0, U2)", "(typenum::U256, U2)", "no such peg"),
        ("Succ", "Left, Right>", "Left, Middle>", "not solved"),
        ("Succ", "Left, Right>", "Left, Succ<Succ<Zero>>>", "not a sequence of moves"),
        ("Succ", "Lift<Succ<Zero>", "Lift<Zero", "plate 0"),
    ] {
        let output = scratch.errors(&program(&changed(&recipe(words), right, wrong)));
        assert!(words_of(&output).contains(error), "{wrong}: {output}");
    }
}

/// So a test of either holds for both.
#[test]
fn the_grader_s_functions_are_the_page_s() {
    for name in ["fn at_most", "const fn byte"] {
        let rest = include_str!("../examples/grader/recipes.rs").split_once(name).unwrap().1;
        assert!(TESTING.contains(rest.split_once("\n}\n").unwrap().0), "{name}");
    }
}
