//! `Walk`, and the iterators of `route_to` and `hops`, under any mix of calls. The model is a range
//! of indices.

mod support;

use std::fmt::Debug;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use proptest::collection::vec;
use proptest::prelude::*;
use support::made_up::{MadeUp, made_up};
use support::oracle::{PEG_ORDERS, recursion_at};
use support::two_positions;
use type_hanoi::typenum::{U64, U200};
use type_hanoi::{Board, Hop, Sequence, Step, Steps, Tower, solve};

#[derive(Clone, Copy, Debug)]
enum Call {
    Next,
    NextBack,
    Nth(usize),
    NthBack(usize),
    Fold,
}

fn calls() -> impl Strategy<Value = Vec<Call>> {
    let jump = || prop_oneof![30 => 0..20_usize, 10 => 0..200_usize, 1 => Just(usize::MAX)];
    let call = prop_oneof![
        6 => Just(Call::Next),
        2 => Just(Call::NextBack),
        2 => jump().prop_map(Call::Nth),
        1 => jump().prop_map(Call::NthBack),
        1 => Just(Call::Fold),
    ];
    vec(call, 0..60)
}

const MOST_FOLDED: usize = 500;

/// The first steps that `fold` gives. Nothing but unwinding can stop it.
fn folded<Item>(walk: impl Iterator<Item = Item>) -> Vec<Item> {
    let mut steps = Vec::new();
    let take = |(), step| {
        steps.push(step);
        if steps.len() == MOST_FOLDED {
            resume_unwind(Box::new(()));
        }
    };
    let _ = catch_unwind(AssertUnwindSafe(|| walk.fold((), take)));
    steps
}

fn check<Item: PartialEq + Debug>(
    mut walk: impl DoubleEndedIterator<Item = Item> + Clone,
    mut left: Range<u128>,
    at: impl Fn(u128) -> Item,
    calls: &[Call],
) {
    for &call in calls {
        match call {
            Call::Next => assert_eq!(walk.next(), left.next().map(&at)),
            Call::NextBack => assert_eq!(walk.next_back(), left.next_back().map(&at)),
            Call::Nth(n) => assert_eq!(walk.nth(n), left.nth(n).map(&at)),
            Call::NthBack(n) => assert_eq!(walk.nth_back(n), left.nth_back(n).map(&at)),
            Call::Fold => {
                let expected: Vec<Item> = left.clone().take(MOST_FOLDED).map(&at).collect();
                assert_eq!(folded(walk.clone()), expected);
            }
        }
        assert_eq!(walk.size_hint(), left.size_hint());
        assert_eq!(walk.clone().last(), left.clone().next_back().map(&at));
        if let (_, Some(count)) = left.size_hint() {
            assert_eq!(walk.clone().count(), count);
        }
    }
}

fn check_tower(plates: u8, order: usize, start: u128, calls: &[Call]) {
    let pegs @ [from, to, rem] = PEG_ORDERS[order].map(|peg| 3 * peg + 1);
    let len = u128::MAX.unbounded_shr(128 - u32::from(plates));
    let walk = solve(plates, from, to, rem).unwrap().iter_from(start);
    check(walk, start..len, |index| recursion_at(plates, pegs, index), calls);
}

proptest! {
    #![proptest_config(support::seeded())]

    #[test]
    fn a_small_tower(plates in 0..=9_u8, order in 0..6_usize, start in 0..20_u128, calls in calls()) {
        check_tower(plates, order, start, &calls);
    }

    #[test]
    fn the_tallest_tower_across_a_power_of_two(
        power in prop_oneof![Just(64), Just(127), 9..128_u32],
        order in 0..6_usize,
        before in 0..200_u128,
        calls in calls(),
    ) {
        check_tower(128, order, (1 << power) - before, &calls);
    }

    #[test]
    fn the_end_of_the_tallest_tower(order in 0..6_usize, before in 0..300_u128, calls in calls()) {
        check_tower(128, order, u128::MAX - before, &calls);
    }

    #[test]
    fn backwards_across_move_2_to_the_64(after in 0..200_usize, calls in calls()) {
        let calls = [&[Call::NthBack(usize::MAX - after)], &calls[..]].concat();
        check_tower(65, 0, (1 << 64) - 200, &calls);
    }

    #[test]
    fn a_list_and_a_slice(start in 0..203_u128, calls in calls()) {
        let expected = made_up(200).leak();
        for steps in [MadeUp::<U200>::STEPS, Steps::from_slice(expected)] {
            check(steps.iter_from(start), start..200, |index| expected[index as usize], &calls);
        }
    }

    #[test]
    fn the_hops_of_a_list_and_of_a_tower(calls in calls()) {
        let expected = made_up(200);
        check(MadeUp::<U200>::hops(), 0..200, |index| Hop::from(expected[index as usize]), &calls);
        let of_the_tower = |index| Hop::from(recursion_at(64, [0, 2, 1], index));
        check(Tower::<U64>::hops(), 0..u64::MAX.into(), of_the_tower, &calls);
    }

    /// `route_values.rs` checks by search the moves that `next` alone gives.
    #[test]
    fn a_route((here, goal) in two_positions(0..=10), calls in calls()) {
        let route = here.board().route_to(&goal.board()).unwrap();
        let expected: Vec<Step> = route.clone().collect();
        check(route, 0..expected.len() as u128, |index| expected[index as usize], &calls);
    }

    #[test]
    fn a_route_between_the_tallest_towers(jump: usize, calls in calls()) {
        let route = Board::new(128, 1).unwrap().route_to(&Board::new(128, 0).unwrap()).unwrap();
        let calls = [&[Call::Nth(jump)], &calls[..]].concat();
        check(route, 0..u128::MAX, |index| recursion_at(128, [1, 0, 2], index), &calls);
    }

    #[test]
    fn a_long_route_is_the_way_back_undone((here, goal) in two_positions(50..=128), jump: usize) {
        let (here, goal) = (here.board(), goal.board());
        let there = here.route_to(&goal).unwrap().nth(jump >> 8);
        let back = goal.route_to(&here).unwrap().nth_back(jump >> 8);
        prop_assert_eq!(there, back.map(|step| Step { from: step.to, to: step.from, ..step }));
    }
}

#[test]
#[should_panic = "overflow"]
fn a_count_past_usize_is_not_cut() {
    solve(65, 0, 2, 1).unwrap().iter().count();
}

#[test]
fn a_route_s_iterator_is_small() {
    let route = Board::new(128, 0).unwrap().route_to(&Board::new(128, 2).unwrap()).unwrap();
    assert!(size_of_val(&route) <= 256, "{} bytes", size_of_val(&route));
    assert!(format!("{route:?}").len() < 100, "{route:?}");
}
