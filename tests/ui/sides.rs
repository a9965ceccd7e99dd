//! Whatever is wrong with one side of `assert_moves_eq!`, its one error says which side that is.

use crate::support::IS_SNAPSHOT_COMPILER;
use crate::support::scratch::{Scratch, split_errors, words_of};

const ITEMS: &str = "
    use type_hanoi::{prelude::*, typenum::U65};
    struct Link<Head, Tail>(Head, Tail);
    const PLATE_0: &[Step] = &[Step { plate: 0, from: 0, to: 2 }];
    fn main() {}
";

/// One good move, as a type and as a value. It names no plate, so it agrees with `PLATE_0`.
const GOOD: [&str; 2] = ["list![(U0, U2)]", "{ [(0, 2)] }"];

/// Puts each bad side on the left and on the right of each good one. It gives each error, with the
/// side that is at fault, the assertion, and what came with that bad side.
fn errors<T: Copy>(name: &str, bad: &[(&str, T)]) -> Vec<(String, &'static str, String, T)> {
    let mut cases = Vec::new();
    for (&(bad, with), good) in bad.iter().flat_map(|bad| GOOD.map(|good| (bad, good))) {
        cases.push(("left", format!("assert_moves_eq!({bad}, {good});"), with));
        cases.push(("right", format!("assert_moves_eq!({good}, {bad});"), with));
    }
    let lines = String::from_iter(cases.iter().map(|(_, line, _)| format!("{line}\n")));
    let output = Scratch::new(name).errors(&(lines + ITEMS));
    let errors = split_errors(&output);
    assert!(errors.len() == cases.len() || !IS_SNAPSHOT_COMPILER, "{output:.5000}");
    let with_its_error = |(index, (side, line, with))| {
        let place = format!("main.rs:{}:", index + 1);
        let error = errors.iter().find(|error| error.contains(&place)).expect(&place);
        (words_of(error), side, line, with)
    };
    cases.into_iter().enumerate().map(with_its_error).collect()
}

#[test]
fn the_first_line_names_the_side_and_the_fault() {
    let bad = [
        ("list![(U0, U2), f32, char]", "the item `f32` is no move"),
        ("list![list![u8]]", "Nil>` is no move"),
        ("Move<U1, U0, U2>", "is not a sequence of moves"),
        ("Link<(U0, U2), ()>", "is not a sequence of moves"),
        ("Cons<(U0, U2), ()>", "is not a sequence of moves"),
        ("Tower<u8>", "is not a sequence of moves"),
        ("list![Move<U0, U0, U2>]", "in move 1, plate 0 is out of range"),
        ("list![(U0, U2), (U2, U8)]", "in move 2, peg 8 is out of range"),
        ("Tower<U65>", "65 plates are too many"),
        ("Tower<U1, U0, U0, U1>", "must differ"),
        ("{ solve(129, 0, 2, 1) }", "129 plates are too many"),
        ("{ PLATE_0 }", "in move 1, plate 0 is out of range"),
        ("{ Steps::from_slice(PLATE_0) }", "in move 1, plate 0 is out of range"),
        ("{ [0_u8, 2] }", "the braces hold `[u8; 2]`"),
        ("{ [(0_u8, 2_u16)] }", "the braces hold `[(u8, u16); 1]`"),
        ("{ [(\"A\", \"C\")] }", "the braces hold `[(&str, &str); 1]`"),
        ("{ &[(0.0, 2.0)] }", "the braces hold `&["),
        ("{ Vec::<Step>::new() }", "the braces hold `Vec<"),
    ];
    for (error, side, line, fault) in errors("sides-words", &bad) {
        let first_line = error.lines().next().unwrap();
        let other = if side == "left" { "right" } else { "left" };
        assert!(first_line.contains(&format!("the {side} side")), "{line}\n{error}");
        assert!(first_line.contains(fault) && !error.contains(other), "{line}\n{error}");
    }
}

/// Such an error is the side's own, and comes before the assertion sees it.
#[test]
fn a_side_that_can_t_be_worked_out_is_underlined() {
    let bad = ["MoveTower<U13>", "Tower<U3, U0, U0>", "Reversed<u8>", "moves![(0, 0 => 2)]"];
    for (error, _, line, bad) in errors("sides-underlined", &bad.map(|it| (it, it))) {
        let column = line.find(bad).unwrap() + 1;
        let underline = format!(" {} ", "^".repeat(bad.len()));
        assert!(error.contains(&format!(":{column}\n")) && error.contains(&underline), "{error}");
    }
}
