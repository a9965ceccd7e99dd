//! `solve`, `Steps` and `Walk`, against the plain recursion.

mod support;

use proptest::prelude::*;
use support::made_up::{MadeUp, made_up};
use support::oracle::{PEG_ORDERS, recursion, recursion_at};
use type_hanoi::typenum::U200;
use type_hanoi::{PuzzleError, Sequence, Step, Steps, Walk, solve};

fn solved(plates: u8, [from, to, rem]: [u8; 3]) -> Steps {
    solve(plates, from, to, rem).unwrap()
}

fn folded(walk: Walk) -> Vec<Step> {
    let mut steps = Vec::new();
    walk.for_each(|step| steps.push(step));
    steps
}

fn three_pegs() -> impl Strategy<Value = [u8; 3]> {
    Just((0..8).collect::<Vec<u8>>()).prop_shuffle().prop_map(|pegs| [pegs[0], pegs[1], pegs[2]])
}

/// Every way of reading on from `start` must give what a slice's iterator gives.
fn check_from(steps: Steps, expected: &[Step], start: usize, jump: usize) {
    let rest = expected.get(start..).unwrap_or_default();
    let walk = steps.iter_from(start as u128);
    assert_eq!(walk.size_hint(), (rest.len(), Some(rest.len())));
    assert_eq!(walk.clone().count(), rest.len());
    assert_eq!(walk.clone().last(), rest.last().copied());
    assert_eq!(folded(walk.clone()), rest);

    let (mut walk, mut rest) = (walk, rest.iter().copied());
    assert_eq!(walk.nth(jump), rest.nth(jump));
    assert!(walk.by_ref().eq(rest));
    assert_eq!([walk.next(), walk.next(), walk.last()], [None; 3]);
}

#[test]
fn the_closed_form_agrees_with_the_recursion() {
    for plates in 0..=13 {
        for pegs in PEG_ORDERS {
            let (steps, expected) = (solved(plates, pegs), recursion(plates, pegs));
            assert_eq!(steps.is_empty(), expected.is_empty());
            check_from(steps, &expected, 0, 0);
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
    assert_eq!(
        solve(129, 0, 2, 1).unwrap_err().to_string(),
        "129 plates are too many: the limit is 128"
    );
}

proptest! {
    #![proptest_config(support::seeded())]

    #[test]
    fn a_tower_reads_on_from_anywhere(plates in 0..=11_u8, pegs in three_pegs(), start in 0..2100_usize, jump in 0..300_usize) {
        let expected = recursion(plates, pegs);
        check_from(solved(plates, pegs), &expected, start % (expected.len() + 2), jump);
    }

    #[test]
    fn a_list_reads_on_from_anywhere(start in 0..203_usize, jump in 0..140_usize) {
        check_from(MadeUp::<U200>::STEPS, &made_up(200), start, jump);
    }

    #[test]
    fn any_move_of_any_tower(plates in 1..=128_u8, pegs in three_pegs(), bits: u128, trailing_ones in 0..128_u32) {
        let steps = solved(plates, pegs);
        let index = (bits | ((1_u128 << trailing_ones) - 1)) % steps.len();
        prop_assert_eq!(steps.get(index), Some(recursion_at(plates, pegs, index)));
    }

    #[test]
    fn folding_the_end_of_a_tall_tower(plates in 120..=128_u8, pegs in three_pegs(), count in 700..1100_u128) {
        let steps = solved(plates, pegs);
        let indices = steps.len() - count..steps.len();
        let expected: Vec<Step> = indices.clone().map(|index| recursion_at(plates, pegs, index)).collect();
        prop_assert_eq!(folded(steps.iter_from(indices.start)), expected);
    }
}
