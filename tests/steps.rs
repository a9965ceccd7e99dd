//! `solve` and `Steps`, against the plain recursion. `iterators.rs` has the other ways to walk
//! them.

mod support;

use proptest::prelude::*;
use support::oracle::{PEG_ORDERS, recursion, recursion_at};
use type_hanoi::{Board, Puzzle, PuzzleError, Rules, Step, Steps, fewest_moves, solve};

fn solved(plates: u8, [from, to, rem]: [u8; 3]) -> Steps {
    solve(plates, from, to, rem).unwrap()
}

fn three_pegs() -> impl Strategy<Value = [u8; 3]> {
    Just((0..8).collect::<Vec<u8>>()).prop_shuffle().prop_map(|pegs| [pegs[0], pegs[1], pegs[2]])
}

#[test]
fn the_closed_form_agrees_with_the_recursion() {
    for plates in 0..=13 {
        for pegs in PEG_ORDERS {
            let (steps, expected) = (solved(plates, pegs), recursion(plates, pegs));
            assert_eq!(steps.is_empty(), expected.is_empty());
            assert_eq!(Vec::from_iter(steps), expected);
        }
    }
}

#[test]
fn the_tallest_tower() {
    let steps = solved(128, [0, 2, 1]);
    let last = Some(recursion_at(128, [0, 2, 1], u128::MAX - 1));
    assert_eq!(steps.len(), u128::MAX);
    assert_eq!(steps.get(u128::MAX / 2), Some(Step { plate: 128, from: 0, to: 2 }));
    assert_eq!(
        [steps.get(u128::MAX - 1), steps.iter().last(), steps.get(u128::MAX)],
        [last, last, None]
    );
    assert_eq!(
        steps.iter().nth(usize::MAX),
        Some(recursion_at(128, [0, 2, 1], usize::MAX as u128))
    );
    assert_eq!(steps.iter().size_hint(), (usize::MAX, None));
    assert!(format!("{steps:?} {:?}", steps.iter()).len() < 200);
}

#[test]
fn bad_puzzles_are_errors() {
    for plates in [0, 3] {
        for [from, to, rem] in [[0, 0, 1], [0, 1, 0], [0, 1, 1]] {
            let error = solve(plates, from, to, rem).unwrap_err();
            assert!(matches!(error, PuzzleError::EqualPegs { .. }));
            assert!(error.to_string().contains("must differ"));
        }
        for [from, to, rem] in [[8, 0, 1], [0, 8, 1], [0, 1, 8]] {
            let error = solve(plates, from, to, rem).unwrap_err();
            assert_eq!(error.to_string(), "peg 8 is out of range: it must be from 0 to 7");
        }
    }
}

#[test]
fn every_height_past_128_is_refused() {
    for plates in 129..=u8::MAX {
        for error in [
            solve(plates, 0, 2, 1).unwrap_err(),
            Board::new(plates, 0).unwrap_err(),
            Puzzle::tower(plates).unwrap_err(),
            fewest_moves(plates, 0, 2, 3, Rules::Classic).unwrap_err(),
        ] {
            assert_eq!(
                error.to_string(),
                format!("{plates} plates are too many: the limit is 128")
            );
        }
    }
}

proptest! {
    #![proptest_config(support::seeded())]

    #[test]
    fn any_move_of_any_tower(plates in 1..=128_u8, pegs in three_pegs(), bits: u128, trailing_ones in 0..128_u32) {
        let steps = solved(plates, pegs);
        let index = (bits | ((1_u128 << trailing_ones) - 1)) % steps.len();
        prop_assert_eq!(steps.get(index), Some(recursion_at(plates, pegs, index)));
    }
}
