//! `Rules`, `fewest_moves` and `Puzzle::fewest`, against a breadth-first search.

mod support;

use std::collections::{HashMap, VecDeque};

use support::oracle::{Stacks, allows, three_peg_rules};
use support::scratch::Scratch;
use type_hanoi::game::{Puzzle, Rules, fewest_moves};
use type_hanoi::{PuzzleError, Step};

/// A shortest way to each position that can be reached.
fn search(start: &Stacks, rules: Rules) -> HashMap<Stacks, Vec<Step>> {
    let mut found = HashMap::from([(start.clone(), Vec::new())]);
    let mut queue = VecDeque::from([start.clone()]);
    while let Some(here) = queue.pop_front() {
        for step in here.legal_moves() {
            let Ok(next) = here.clone().play_under(rules, &[step]) else { continue };
            if !found.contains_key(&next) {
                found.insert(next.clone(), [&found[&here][..], &[step]].concat());
                queue.push_back(next);
            }
        }
    }
    found
}

fn check_towers(plates: u8, from: u8, pegs: u8, rules: Rules) {
    let ways = search(&Stacks::tower(plates, from, pegs), rules);
    for to in (0..pegs).filter(|&to| to != from) {
        let expected = ways[&Stacks::tower(plates, to, pegs)].len() as u128;
        let puzzle = (plates, from, to, pegs, rules);
        assert_eq!(fewest_moves(plates, from, to, pegs, rules), Ok(expected), "{puzzle:?}");
    }
}

#[test]
fn every_rule_set_on_three_pegs() {
    let rule_sets = three_peg_rules();
    assert_eq!(rule_sets.len(), 18);
    for rules in [Rules::Classic, Rules::Cyclic, Rules::Adjacent].into_iter().chain(rule_sets) {
        for (plates, from) in (0..=5).flat_map(|plates| (0..3).map(move |from| (plates, from))) {
            check_towers(plates, from, 3, rules);
        }
    }
}

#[test]
fn more_pegs() {
    for (pegs, most_plates) in [(4, 6), (5, 6), (6, 4), (8, 3)] {
        (0..=most_plates).for_each(|plates| check_towers(plates, 1, pegs, Rules::Classic));
    }
}

/// Beyond a search's reach, the oracle is Frame-Stewart's own recurrence, with every split tried.
#[test]
fn frame_stewart_to_128_plates() {
    let mut fewer_pegs: Vec<u128> = (0..=128).map(|n| u128::MAX.unbounded_shr(128 - n)).collect();
    for pegs in 4..=8 {
        let mut counts = vec![0_u128];
        for n in 1..=128 {
            let with = |parked: usize| (2 * counts[parked]).saturating_add(fewer_pegs[n - parked]);
            counts.push((0..n).map(with).min().unwrap());
            assert_eq!(fewest_moves(n as u8, 0, 1, pegs, Rules::Classic), Ok(counts[n]));
        }
        fewer_pegs = counts;
    }
}

#[test]
fn the_largest_counts_in_const_evaluation() {
    assert_eq!(const { fewest_moves(128, 0, 2, 3, Rules::Classic) }, Ok(u128::MAX));
    assert_eq!(const { fewest_moves(80, 0, 2, 3, Rules::Adjacent) }, Ok(3_u128.pow(80) - 1));
    assert_eq!(
        const { fewest_moves(81, 0, 1, 3, Rules::Adjacent) },
        Ok(3_u128.pow(80) / 2 * 3 + 1)
    );
    assert!(const { fewest_moves(128, 0, 2, 8, Rules::Classic) }.is_ok());
    let past = const { fewest_moves(128, 0, 2, 3, Rules::Cyclic) };
    assert!(matches!(past, Err(PuzzleError::TooManyMoves { plates: 128, .. })));
}

#[test]
fn errors_say_which_input_is_wrong() {
    for (result, words) in [
        (fewest_moves(129, 0, 2, 3, Rules::Classic), "129 plates are too many"),
        (fewest_moves(3, 3, 2, 3, Rules::Classic), "peg 3 is out of range"),
        (fewest_moves(3, 0, 3, 3, Rules::Classic), "peg 3 is out of range"),
        (fewest_moves(3, 0, 2, 9, Rules::Classic), "peg count 9"),
        (fewest_moves(3, 0, 0, 0, Rules::Classic), "peg count 0"),
        (fewest_moves(0, 1, 1, 3, Rules::Classic), "must differ"),
        (fewest_moves(2, 0, 1, 2, Rules::Classic), "not known for 2 pegs"),
        (fewest_moves(3, 0, 2, 4, Rules::Cyclic), "not known for 4 pegs"),
        (fewest_moves(3, 0, 2, 8, Rules::Adjacent), "not known for 8 pegs"),
        (fewest_moves(81, 0, 2, 3, Rules::Adjacent), "`u128`"),
        (fewest_moves(3, 0, 2, 3, Rules::Only(&[])), "out of reach"),
        (fewest_moves(1, 0, 1, 3, Rules::Only(&[(0, 1), (1, 0), (2, 0)])), "peg 2 out of reach"),
        (fewest_moves(3, 0, 2, 3, Rules::Only(&[(0, 1), (1, 2), (2, 0), (0, 200)])), "peg 200"),
    ] {
        let error = result.unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn what_the_rules_allow() {
    let listed = Rules::Only(&[(0, 2), (1, 1), (255, 0), (7, 3)]);
    for rules in [Rules::Classic, Rules::Cyclic, Rules::Adjacent, listed] {
        for pegs in (0..=8).chain([255]) {
            let numbers = || (0..=9).chain([253, 254, 255]);
            for (from, to) in numbers().flat_map(|from| numbers().map(move |to| (from, to))) {
                let expected = from != to && from.max(to) < pegs && allows(rules, from, to, pegs);
                assert_eq!(rules.allows(from, to, pegs), expected, "{rules:?} {from} {to} {pegs}");
            }
        }
    }
}

/// A shortest way passes where the count is known. One with a detour never does.
#[test]
fn the_judge_between_any_two_boards() {
    for (pegs, rules) in [(3, Rules::Classic), (3, Rules::Cyclic), (4, Rules::Classic)] {
        for start in search(&Stacks::tower(3, 0, pegs), rules).into_keys() {
            for (goal, way) in search(&start, rules) {
                let puzzle =
                    Puzzle::new(start.board(), goal.board()).unwrap().with_rules(rules).unwrap();
                let verdict = |steps: Vec<Step>| {
                    let verdict = puzzle.judge(steps);
                    if verdict.is_shortest() { "passes".into() } else { verdict.to_string() }
                };
                let home = (0..pegs).find(|&peg| start.0[usize::from(peg)].contains(&1)).unwrap();
                let round = (home..home + pegs).map(|at| Step {
                    plate: 1,
                    from: at % pegs,
                    to: (at + 1) % pegs,
                });
                let detour = verdict(round.chain(way.clone()).collect());

                let is_tower = |board: &Stacks| board.0.iter().any(|stack| stack.len() == 3);
                if start == goal
                    || (pegs, rules) == (3, Rules::Classic)
                    || is_tower(&start) && is_tower(&goal)
                {
                    assert!(detour.contains("not shortest"), "{detour}");
                    assert!(detour.contains(&format!("done in {} move", way.len())), "{detour}");
                    assert_eq!(verdict(way), "passes");
                } else {
                    assert!(detour.contains("not known") && verdict(way).contains("not known"));
                }
            }
        }
    }
}

/// rustc stops a const after 2,000,000 steps, which all of its calls share.
#[test]
fn fewest_leaves_a_const_its_steps() {
    Scratch::new("many-calls").compile(
        "const _: () = {
            let Ok(puzzle) = type_hanoi::game::Puzzle::tower(3) else { panic!() };
            let mut calls = 0;
            while calls < 8_500 {
                assert!(matches!(puzzle.fewest(), Ok(7)));
                calls += 1;
            }
        };
        fn main() {}",
    );
}
