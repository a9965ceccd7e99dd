//! Each recipe of `docs/testing.md`, on wrong answers. As doctests, they run on the page's own.

mod support;

use support::blocks::{blocks, program};
use support::scratch::{Scratch, words_of};

const TESTING: &str = include_str!("../docs/testing.md");

/// The block that holds `words`.
fn recipe(words: &str) -> String {
    blocks(TESTING).into_iter().find(|block| block.text.contains(words)).unwrap().text
}

fn spoiled(recipe: &str, right: &str, wrong: &str) -> String {
    assert_eq!(recipe.matches(right).count(), 1, "{right}");
    recipe.replace(right, wrong)
}

/// Each case is a program's statements, and the words that it must print or panic with.
fn check(name: &str, cases: &[(String, &str)]) {
    let line = |(statements, _): &(String, _)| {
        format!(
            "if let Err(why) = std::panic::catch_unwind(|| {{ {statements} }}) {{
            println!(\"{{}}\", why.downcast_ref::<String>().unwrap());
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
    let test = spoiled(&recipe("try_from"), "#[test]", "") + "five_plates_to_the_second_peg();";
    let solver = |call| spoiled(&test, "hanoi(5, 1, 2, 3)", call);
    let cases = [
        (solver("hanoi(5, 1, 3, 2)"), "not all on peg 2"),
        (solver("hanoi(5, 2, 3, 1)"), "move 1 is illegal"),
        (solver("hanoi(5, 0, 1, 2)"), "peg 0 is out of range"),
        (solver("hanoi(5, 1, 258, 3)"), "no such peg: 258"),
        (solver("hanoi(5, 257, 2, 3)"), "no such peg: 257"),
        (solver("[hanoi(5, 1, 3, 2), hanoi(5, 3, 2, 1)].concat()"), "not shortest"),
    ];
    check("recipe-wide", &cases);
}

#[test]
fn letters_strings_and_an_enum() {
    let recipe = recipe("fn number");
    let text = |text: &str| spoiled(&recipe, "\"move A to b\"", &format!("{text:?}"));
    let peg = |lookup: &str| format!("{recipe} println!(\"{{:?}}\", {lookup});");
    let side = "#[derive(Debug, PartialEq)] enum Side { Left, Middle, Right, Floor } use Side::*;";
    let cases = [
        (text("move BA to B"), "no such peg: \"BA\""),
        (text("move A to B\nmove B to"), "this is no move: move B to"),
        (text("move A to B\nmove B to C"), "after 2 moves"),
        (peg("number(&['A', 'B', 'C'], 'C')"), "Ok(2)"),
        (peg("number(&['A', 'B', 'C'], 'a')"), "no such peg: 'a' is not one of ['A', 'B', 'C']"),
        (peg("number(&['A', 'B', 'C'], '\\u{143}')"), "no such peg: 'Ń'"),
        (peg("number(&[Left, Middle, Right], Middle)") + side, "Ok(1)"),
        (peg("number(&[Left, Middle, Right], Floor)") + side, "no such peg: Floor"),
    ];
    check("recipe-names", &cases);
}

#[test]
fn a_solver_that_goes_on_panics_or_hangs() {
    let recipe = recipe("fn run");
    let function = recipe.split_once("let puzzle").unwrap().0;
    let run = |arguments: &str| format!("{function} println!(\"{{:?}}\", run({arguments}));");
    let hangs = run("1, || -> Vec<u8> { loop { thread::park() } }");
    let cases = [
        (run("1, || [(0, 2)]"), "Ok([(0, 2)])"),
        (run("1, || [(0, 2), (2, 0)]"), "too many moves"),
        // After 1,001 moves, it is at the goal again.
        (run("1000, || [(0, 2), (2, 0)].into_iter().cycle()"), "too many moves"),
        (run("1, || -> Vec<u8> { panic!() }"), "panicked"),
        (run("1, || [(0, 2)].into_iter().chain(std::iter::from_fn(|| panic!()))"), "panicked"),
        (spoiled(&hangs, "from_secs(60)", "from_millis(1)"), "hangs"),
    ];
    check("recipe-run", &cases);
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
        let output = scratch.errors(&program(&spoiled(&recipe(words), right, wrong)));
        assert!(words_of(&output).contains(error), "{wrong}: {output}");
    }
}

/// So the tests above hold for the grader too.
#[test]
fn the_grader_s_functions_are_the_page_s() {
    let functions = include_str!("../examples/grader/recipes.rs").split("\npub ").skip(1);
    let functions = Vec::from_iter(functions.map(|rest| rest.split_once("\n}\n").unwrap().0));
    assert!(functions.len() == 3 && functions.iter().all(|it| TESTING.contains(it)));
}
