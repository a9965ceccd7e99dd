//! The assertions on values in braces, each kind at its limit of 32,767 moves. rustc stops a const
//! that runs too long. `ui-tests/pass/at_the_limits.rs` has pairs, on each compiler.

use type_hanoi::Step;

use crate::support::oracle::recursion;
use crate::support::scratch::Scratch;

/// Compiles `assertions`, where `MOVES` has the 15 plates' moves as `Item`s, each made by `item`.
fn check(name: &str, item: &str, assertions: &str) {
    let steps = recursion(15, [0, 2, 1]);
    let digits = |Step { plate, from, to }| [plate, from, to].map(|it| char::from(b'a' + it));
    let text: String = steps.into_iter().flat_map(digits).collect();
    Scratch::new(name).compile(&format!(
        "use type_hanoi::{{game::*, prelude::*}};
        const MOVES: [{name}; 32_767] = {{
            let (plate, from, to, text) = (0, 0, 0, b{text:?});
            let (mut moves, mut at) = ([{item}; 32_767], 0);
            while at < 32_767 {{
                let (plate, from, to) = (text[3 * at] - b'a', text[3 * at + 1] - b'a', text[3 * at + 2] - b'a');
                moves[at] = {item};
                at += 1;
            }}
            moves
        }};
        {assertions}
        fn main() {{}}"
    ));
}

#[test]
fn steps_are_compared() {
    let assertions = "assert_moves_eq!({ Steps::from_slice(&MOVES) }, { &MOVES });
        assert_moves_eq!(Tower<U15>, { MOVES });";
    check("Step", "Step { plate, from, to }", assertions);
}

#[test]
fn hops_are_judged_under_the_longest_rules() {
    let pairs = (0..8).flat_map(|from| (0..8).map(move |to| (from, to)));
    let pairs = Vec::from_iter(pairs.filter(|(from, to)| from != to).rev());
    let assertion = format!(
        "assert_solves!({{ MOVES.as_slice() }}, plates = 15, pegs = 8, rules = Rules::Only(&{pairs:?}));"
    );
    check("Hop", "Hop { plate: Some(plate), from, to }", &assertion);
}
