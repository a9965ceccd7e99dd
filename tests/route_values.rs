//! `Board::distance_to` and `route_to`, against a breadth-first search.

mod support;

use std::collections::{HashMap, VecDeque};

use proptest::prelude::*;
use support::oracle::{Stacks, recursion};
use support::two_positions;
use type_hanoi::{Board, Step};

/// For each position: its distance from `start`, and the fewest moves of the largest plate on any
/// route that short.
fn search(start: &Stacks, plates: u8) -> HashMap<Stacks, (usize, usize)> {
    let mut found = HashMap::from([(start.clone(), (0, 0))]);
    let mut queue = VecDeque::from([start.clone()]);
    while let Some(here) = queue.pop_front() {
        let (distance, largest_moves) = found[&here];
        for step in here.legal_moves() {
            let next = here.clone().play_all(&[step]).unwrap();
            let cost = (distance + 1, largest_moves + usize::from(step.plate == plates));
            let best = found.entry(next.clone()).or_insert_with(|| {
                queue.push_back(next);
                cost
            });
            *best = cost.min(*best);
        }
    }
    found
}

#[test]
fn every_pair_up_to_five_plates() {
    for plates in 0..=5 {
        let positions = search(&Stacks::tower(plates, 0, 3), plates);
        assert_eq!(positions.len(), 3_usize.pow(plates.into()));
        for here in positions.keys() {
            for (goal, (distance, largest_moves)) in search(here, plates) {
                let route: Vec<Step> = here.board().route_to(&goal.board()).unwrap().collect();
                assert_eq!(here.board().distance_to(&goal.board()), Ok(distance as u128));
                assert_eq!(route.len(), distance);
                assert_eq!(route.iter().filter(|step| step.plate == plates).count(), largest_moves);
                assert_eq!(here.clone().play_all(&route), Ok(goal));
            }
        }
    }
}

#[test]
fn the_longer_candidate_may_overflow() {
    let [here, goal] = [0, 2].map(|peg| Board::new(128, peg).unwrap());
    assert_eq!(here.distance_to(&goal), Ok(u128::MAX));
    assert!(here.route_to(&goal).unwrap().take(1023).eq(recursion(10, [0, 2, 1])));
}

#[test]
fn the_largest_of_128_plates_moves_twice() {
    let under_a_tower =
        |largest, others| Stacks::placing(&[&[others; 127][..], &[largest]].concat(), 3).board();
    let (here, goal) = (under_a_tower(0, 2), under_a_tower(2, 0));
    assert_eq!(here.distance_to(&goal), Ok((1 << 127) + 1));
    assert_eq!(here.route_to(&goal).unwrap().next(), Some(Step { plate: 128, from: 0, to: 1 }));
}

#[test]
fn unlike_boards_are_errors() {
    let refused = |here: Board, goal: Board, words: &str| {
        let error = here.distance_to(&goal).unwrap_err();
        assert_eq!(here.route_to(&goal).unwrap_err(), error);
        assert!(error.to_string().contains(words), "{error}");
    };
    let (three, four_pegs) = (Board::new(3, 0).unwrap(), Board::with_pegs(3, 0, 4).unwrap());
    refused(three, Board::new(4, 0).unwrap(), "3 plates here and 4 at the goal");
    refused(three, four_pegs, "three pegs, but one has 4");
    refused(four_pegs, four_pegs, "three pegs, but one has 4");
}

proptest! {
    #![proptest_config(support::seeded())]

    #[test]
    fn a_route_is_legal_arrives_and_is_as_long_as_the_distance((here, goal) in two_positions(6..=12)) {
        let route: Vec<Step> = here.board().route_to(&goal.board()).unwrap().collect();
        prop_assert_eq!(here.board().distance_to(&goal.board()), Ok(route.len() as u128));
        prop_assert_eq!(here.play_all(&route), Ok(goal));
    }

    #[test]
    fn distance_is_symmetric_and_each_move_takes_one_off((here, goal) in two_positions(13..=128)) {
        let (mut here, goal) = (here.board(), goal.board());
        let distance = here.distance_to(&goal).unwrap();
        prop_assert_eq!(goal.distance_to(&here), Ok(distance));
        for (done, step) in (1..=10).zip(here.route_to(&goal).unwrap()) {
            prop_assert_eq!(here.apply(step), Ok(()));
            prop_assert_eq!(here.distance_to(&goal), Ok(distance - done));
        }
    }
}
