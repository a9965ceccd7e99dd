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
        for pegs @ [from, to, rem] in PEG_ORDERS {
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

#[test]
fn a_move_within_32_of_either_end_changes_the_hash() {
    let tower = recursion(7, [0, 2, 1]);
    for index in (0..32).chain(tower.len() - 32..tower.len()) {
        let mut changed = tower.clone();
        changed[index].to = 7;
        assert_ne!(hash(listed(changed)), hash(Tower::<U7>::STEPS), "{index}");
    }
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
