//! The assertions and `==` don't walk towers. Their short cuts must find what a walk finds.

mod support;

use proptest::collection::vec;
use proptest::prelude::*;
use support::oracle::{PEG_ORDERS, Stacks, recursion, three_peg_rules};
use type_hanoi::__private::{Attempt, Setting, Unchecked, check_equal, check_legal};
use type_hanoi::game::{PegNames, Puzzle, Rules};
use type_hanoi::{Board, Step, Steps, solve};

/// Each tower, and its moves as a list.
fn small_towers() -> Vec<(Steps, &'static [Step])> {
    let orders = PEG_ORDERS.into_iter().chain([[0, 2, 3], [0, 3, 1], [3, 2, 1]]);
    orders.flat_map(|pegs| (0..=7).map(move |plates| tower(plates, pegs))).collect()
}

fn tower(plates: u8, pegs @ [from, to, rem]: [u8; 3]) -> (Steps, &'static [Step]) {
    (solve(plates, from, to, rem).unwrap(), recursion(plates, pegs).leak())
}

#[test]
fn comparing_towers() {
    let towers = small_towers();
    for &(left, lefts) in &towers {
        for &(right, rights) in &towers {
            let expected = match lefts.iter().zip(rights).position(|(left, right)| left != right) {
                Some(index) => {
                    format!("move {} differs: the left has `{}`", index + 1, lefts[index])
                }
                None if lefts.len() != rights.len() => format!("the left has {} move", lefts.len()),
                None => "equal".into(),
            };
            for right in [right, Steps::from_slice(rights)] {
                let found = check_equal(Attempt::of(Ok(left)), Attempt::of(Ok(right)))
                    .map_or_else(|why| why.to_str().into(), |()| String::from("equal"));
                assert!(found.starts_with(&expected), "{found} / {expected}");
                assert_eq!(left == right, lefts == rights);
            }
        }
    }
    assert_eq!(solve(128, 0, 2, 1), solve(128, 0, 2, 1));
    assert_ne!(solve(128, 0, 2, 1), solve(128, 0, 2, 3));
}

fn verdict(steps: Steps, start: &Stacks, rules: Rules) -> Result<Board, String> {
    let settings = [Setting::Start(Ok(start.board())), Setting::Rules(rules)];
    check_legal(Attempt::of(Ok(steps)), &settings).map_err(|why| why.to_str().into())
}

/// The tower and its list get the same verdict, and that is the oracle's.
fn check((tower, list): (Steps, &'static [Step]), start: &Stacks, rules: Rules) {
    let found = verdict(tower, start, rules);
    assert_eq!(found, verdict(Steps::from_slice(list), start, rules));
    match start.clone().play_under(rules, list) {
        Ok(end) => assert_eq!(found, Ok(end.board())),
        Err((number, rule)) => {
            let expected = format!("move {number} is illegal: `{}`: {rule}", list[number - 1]);
            assert!(found.as_ref().unwrap_err().starts_with(&expected), "{found:?} / {expected}");
        }
    }
}

#[test]
fn playing_towers_under_every_rule_set() {
    let (towers, rule_sets) = (small_towers(), three_peg_rules());
    for plates in [0, 1, 3, 4, 5, 7, 8] {
        for &tower in &towers {
            for rules in [Rules::Classic, Rules::Cyclic, Rules::Adjacent] {
                for (from, pegs) in [(0, 2), (0, 3), (1, 3), (0, 4)] {
                    check(tower, &Stacks::tower(plates, from, pegs), rules);
                }
            }
            for &rules in &rule_sets {
                check(tower, &Stacks::tower(plates, 0, 3), rules);
            }
        }
    }
}

#[test]
fn playing_towers_on_pegs_that_count_from_one() {
    for (steps, list) in
        small_towers().into_iter().chain([tower(7, [1, 3, 2]), tower(6, [1, 2, 3])])
    {
        for plates in [3, 6, 7] {
            let names = PegNames::FromOne;
            let height = Setting::Plates(Unchecked::of("", plates.into(), true));
            let found = check_legal(Attempt::of(Ok(steps)), &[height, Setting::Names(names)]);
            let walked = Puzzle::between(plates, 1, 3, names).unwrap().judge(list);
            let expected =
                if walked.is_legal() { Ok(walked.board()) } else { Err(walked.to_string()) };
            assert_eq!(found.map_err(|why| why.to_str().into()), expected);
        }
    }
}

proptest! {
    #![proptest_config(support::seeded())]

    /// The top `gathered` plates start where the tower wants them, so that it gets some way. The
    /// rules lack at most one pair, and on four pegs or more, that leaves every peg in reach.
    #[test]
    fn playing_towers_from_any_start(
        (plates, gathered) in (0..=9_u8, 0..=10_usize),
        others in vec(0..5_u8, 0..6),
        pegs in Just([0, 1, 2, 3, 4]).prop_shuffle(),
        forbidden in (0..5_u8, 0..5_u8),
    ) {
        let start = Stacks::placing(&[vec![pegs[0]; gathered], others].concat(), 5);
        let pairs = (0..5).flat_map(|from| (0..5).map(move |to| (from, to)));
        let rules = Rules::Only(Vec::from_iter(pairs.filter(|&pair| pair != forbidden)).leak());
        check(tower(plates, [pegs[0], pegs[1], pegs[2]]), &start, rules);
    }
}
