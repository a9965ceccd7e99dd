//! `Route`, against `Board::route_to`, which `route_values.rs` checks by search.

mod support;

use support::assert_same_type;
use type_hanoi::prelude::*;

/// Gives the route's steps.
macro_rules! check {
    ($Here:ty, $Goal:ty) => {{
        assert_same_type!(Played<$Here, Route<$Here, $Goal>>, $Goal);
        let route: Vec<Step> = Route::<$Here, $Goal>::STEPS.iter().collect();
        assert_eq!(route, <$Here>::BOARD.route_to(&<$Goal>::BOARD).unwrap().collect::<Vec<_>>());
        route
    }};
}

macro_rules! check_every_pair {
    ($($Position:ty),+) => { check_every_pair!(@from [$($Position),+] $($Position),+) };
    (@from $goals:tt $($Here:ty),+) => {$(check_every_pair!(@to $Here, $goals);)+};
    (@to $Here:ty, [$($Goal:ty),+]) => {$(check!($Here, $Goal);)+};
}

fn moves_of(plate: u8, route: &[Step]) -> usize {
    route.iter().filter(|step| step.plate == plate).count()
}

#[test]
fn every_pair_at_two_plates() {
    check_every_pair!(
        position![[2, 1], [], []],
        position![[2], [1], []],
        position![[2], [], [1]],
        position![[1], [2], []],
        position![[], [2, 1], []],
        position![[], [2], [1]],
        position![[1], [], [2]],
        position![[], [1], [2]],
        position![[], [], [2, 1]]
    );
}

#[test]
fn the_largest_plate_moves_twice_when_that_is_shorter() {
    assert_eq!(moves_of(3, &check!(position![[3], [], [2, 1]], position![[2, 1], [], [3]])), 2);
    assert_eq!(
        moves_of(5, &check!(position![[6, 3], [5, 1], [4, 2]], position![[6], [4, 3, 1], [5, 2]])),
        2
    );
    let tallest = check!(
        position![[10, 2], [5, 1], [9, 8, 7, 6, 4, 3]],
        position![[9, 8, 7, 5, 4], [3, 1], [10, 6, 2]]
    );
    assert_eq!(moves_of(10, &tallest), 2);
}

#[test]
fn on_a_tie_it_moves_once() {
    assert_eq!(moves_of(2, &check!(position![[2], [], [1]], position![[1], [], [2]])), 1);
}

#[test]
fn a_spread_of_heights() {
    check!(Start<U0>, Start<U0, U2>);
    check!(Start<U1, U1>, Start<U1>);
    check!(position![[4, 1], [3], [2]], Start<U4, U1>);
    check!(Start<U7>, position![[6, 3], [7, 4, 1], [5, 2]]);
    check!(position![[8, 7, 2], [6, 5, 1], [4, 3]], position![[8, 7, 4], [6, 3, 2], [5, 1]]);
    check!(
        position![[10, 7, 2], [9, 6, 5, 1], [8, 4, 3]],
        position![[9, 8, 3], [7, 4], [10, 6, 5, 2, 1]]
    );
}

assert_same_type!(Route<Start<U10>, Start<U10>>, Nil);
assert_same_type!(Route<Start<U10>, Start<U10, U2>>, MoveTower<U10>);
assert_same_type!(Route<Start<U5, U2>, Start<U5, U1>>, MoveTower<U5, U2, U1>);
