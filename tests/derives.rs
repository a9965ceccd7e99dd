//! The values as keys of a set or a map. `ui-tests/pass/markers.rs` has the marker types.

mod support;

use std::collections::{BTreeSet, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use support::oracle::{PEG_ORDERS, recursion};
use type_hanoi::prelude::*;

#[derive(PartialEq, Eq, Hash)]
struct Plan(Steps);

fn hash(steps: Steps) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(Plan(steps))
}

fn listed(steps: Vec<Step>) -> Steps {
    Steps::from_slice(steps.leak())
}

#[test]
fn steps_and_hops_sort_by_plate_then_from_then_to() {
    let sorted = [(1, 0, 2), (1, 1, 0), (1, 1, 2), (2, 0, 1)];
    let steps = sorted.map(|(plate, from, to)| Step { plate, from, to });
    assert!(BTreeSet::from_iter(steps.into_iter().rev()).into_iter().eq(steps));

    let hops = [&[Hop::from((7, 7))], &sorted.map(Hop::from)[..]].concat();
    assert!(BTreeSet::from_iter(hops.iter().rev()).into_iter().eq(&hops));
}

#[test]
fn equal_moves_hash_alike_from_a_list_or_a_tower() {
    for plates in 0..=8 {
        for pegs @ [from, to, rem] in PEG_ORDERS.into_iter().chain([[7, 3, 5]]) {
            let tower = solve(plates, from, to, rem).unwrap();
            assert_eq!(hash(tower), hash(listed(recursion(plates, pegs))));
        }
    }
    assert_eq!(hash(MoveTower::<U8>::STEPS), hash(Tower::<U8>::STEPS));
    // These differ only in pegs that no move uses.
    assert_eq!(hash(Tower::<U1, U0, U2, U7>::STEPS), hash(Tower::<U1>::STEPS));
    assert_eq!(hash(Tower::<U0, U3, U4, U5>::STEPS), hash(Nil::STEPS));
}

/// A hash that walked every move would never end.
#[test]
fn each_tower_of_up_to_128_plates_has_a_hash_of_its_own() {
    let towers = (1..=128).flat_map(|n| PEG_ORDERS.map(|[a, b, c]| solve(n, a, b, c).unwrap()));
    assert_eq!(HashSet::<u64>::from_iter(towers.map(hash)).len(), 128 * PEG_ORDERS.len());
}

/// How many hashes `moves` and its variants have. Each variant has one change, at one index.
fn hashes_of_variants(moves: &[Step], changes: &[(usize, Step)]) -> usize {
    let variants = changes.iter().map(|&(index, step)| {
        let mut variant = moves.to_vec();
        variant[index] = step;
        variant
    });
    HashSet::<u64>::from_iter(variants.chain([moves.to_vec()]).map(listed).map(hash)).len()
}

#[test]
fn any_one_move_of_a_tower_changes_the_hash() {
    let tower = recursion(10, [0, 2, 1]);
    let backwards = tower.iter().map(|step| Step { from: step.to, to: step.from, ..*step });
    let changes = Vec::from_iter(backwards.enumerate());
    assert_eq!(hashes_of_variants(&tower, &changes), 1 + 1023);
}

#[test]
fn a_move_deep_in_a_long_list_changes_the_hash() {
    let tower = recursion(17, [0, 2, 1]);
    let changes = [5_000, 70_000, 130_000].map(|index| (index, Step { to: 7, ..tower[index] }));
    assert_eq!(hashes_of_variants(&tower, &changes), 1 + changes.len());
    assert_eq!(hashes_of_variants(&tower[1..], &changes), 1 + changes.len());
}

/// These two moves are read first, to learn which tower the list could be.
#[test]
fn the_middle_moves_may_hold_any_numbers() {
    let tower = recursion(3, [0, 2, 1]);
    let odd = [(0, 0, 2), (128, 0, 2), (255, 0, 2), (3, 0, 0), (3, 0, 7), (3, 255, 255)];
    let odd = odd.map(|(plate, from, to)| Step { plate, from, to });
    let changes = [2, 3].map(|index| odd.map(|step| (index, step))).concat();
    assert_eq!(hashes_of_variants(&tower, &changes), 1 + changes.len());
}

#[test]
fn each_start_of_a_tower_has_a_hash_of_its_own() {
    let tower = recursion(5, [0, 2, 1]);
    let starts = (0..=tower.len()).map(|len| listed(tower[..len].to_vec()));
    assert_eq!(HashSet::<u64>::from_iter(starts.map(hash)).len(), 32);
}

#[test]
fn verdicts_and_errors_can_be_keys() {
    fn kinds<T: Eq + Hash>(values: [T; 3]) -> usize {
        HashSet::from(values).len()
    }
    let (puzzle, board) = (Puzzle::tower(1).unwrap(), Board::new(1, 0).unwrap());
    assert_eq!(kinds([2, 9, 2].map(|to| puzzle.judge([(0, to)]))), 2);
    assert_eq!(kinds([1, 2, 1].map(|from| { board }.move_top(from, 0).unwrap_err())), 2);
    assert_eq!(kinds(["x", "y", "x"].map(|text| text.parse::<Step>().unwrap_err())), 2);
}
