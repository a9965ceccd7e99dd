//! The assertions on values in braces, each kind at its limit of 32,767 moves. rustc stops a const
//! that runs too long. `ui-tests/pass/at_the_limits.rs` has pairs, on each compiler.

use type_hanoi::Step;

use crate::support::oracle::recursion;
use crate::support::scratch::{Case, Scratch};

/// Each array's name, its item's type, and how an item is made of three bytes.
const ARRAYS: [(&str, &str, &str); 7] = [
    ("STEPS", "Step", "Step { plate, from, to }"),
    ("HOPS", "Hop", "Hop { plate: Some(plate), from, to }"),
    ("PAIRS", "(i32, i32)", "(from as i32, to as i32)"),
    ("BYTES", "(u8, u8, u8)", "(plate, from, to)"),
    ("TRIPLES", "(i32, i32, i32)", "(plate as i32, from as i32, to as i32)"),
    ("NEGATIVE", "(i32, i32, i32)", "(-(plate as i32), -1 - from as i32, -1 - to as i32)"),
    ("LETTERS", "(i32, char, char)", "(plate as i32, (b'A' + from) as char, (b'A' + to) as char)"),
];

/// The 15 plates' moves, in each of the `ARRAYS` that `assertions` name.
fn arrays_for(assertions: &str) -> String {
    let steps = recursion(15, [0, 2, 1]);
    let digits = |Step { plate, from, to }| [plate, from, to].map(|it| char::from(b'a' + it));
    let text: String = steps.into_iter().flat_map(digits).collect();
    let array = |(name, of, item)| {
        format!(
            "const {name}: [{of}; 32_767] = {{
                let (plate, from, to) = (0_u8, 0_u8, 0_u8);
                let (mut moves, mut at) = ([{item}; 32_767], 0);
                while at < 32_767 {{
                    let (plate, from, to) = (TEXT[3 * at] - b'a', TEXT[3 * at + 1] - b'a', TEXT[3 * at + 2] - b'a');
                    moves[at] = {item};
                    at += 1;
                }}
                moves
            }};"
        )
    };
    let named = ARRAYS.into_iter().filter(|(name, ..)| assertions.contains(name));
    let arrays = String::from_iter(named.map(array));
    format!("use type_hanoi::prelude::*; const TEXT: &[u8] = b{text:?}; {arrays}")
}

fn compile(name: &str, assertions: &str) {
    Scratch::new(name).compile(&format!("{} {assertions} fn main() {{}}", arrays_for(assertions)));
}

/// These are the dearest, as each side's numbers are checked too.
#[test]
fn steps_are_compared() {
    compile(
        "arrays-steps",
        "assert_moves_eq!({ Steps::from_slice(&STEPS) }, { &STEPS });
        assert_moves_eq!(Tower<U15>, { STEPS });",
    );
}

#[test]
fn tuples_are_compared() {
    compile(
        "arrays-compared",
        "assert_moves_eq!({ PAIRS }, { PAIRS });
        assert_moves_eq!({ NEGATIVE }, { NEGATIVE });
        assert_moves_eq!({ BYTES }, { LETTERS });
        assert_moves_eq!({ STEPS }, { LETTERS });",
    );
}

#[test]
fn hops_are_judged_under_the_longest_rules() {
    let pairs = (0..8).flat_map(|from| (0..8).map(move |to| (from, to)));
    let pairs = Vec::from_iter(pairs.filter(|(from, to)| from != to).rev());
    let assertion = format!(
        "assert_solves!({{ HOPS.as_slice() }}, plates = 15, pegs = 8, rules = Rules::Only(&{pairs:?}));"
    );
    compile("arrays-hops", &assertion);
}

/// Letters are the dearest to judge, and a board of 128 plates on 8 pegs the dearest to word.
#[test]
fn triples_are_judged_and_a_failure_is_still_worded() {
    let cases: [Case; 2] = [
        ("assert_legal!({ TRIPLES }, plates = 15);".into(), vec![]),
        (
            "assert_shortest!({ LETTERS }, plates = 128, pegs = 8, names = PegNames::Letters);"
                .into(),
            vec!["not solved: after 32767 moves".into()],
        ),
    ];
    Scratch::new("arrays-judged").check_cases(&arrays_for("TRIPLES LETTERS"), &cases);
}
