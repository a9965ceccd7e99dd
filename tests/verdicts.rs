//! `Verdict` against the oracle, and beside the assertions. `puzzles.rs` has the ways to set one
//! up.

mod support;

use std::iter;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use support::IS_SNAPSHOT_COMPILER;
use support::oracle::{Stacks, allows, recursion, three_peg_rules};
use support::scratch::{Scratch, split_errors, words_of};
use type_hanoi::Step;
use type_hanoi::game::{Hop, PegNames, Puzzle, Rules, Verdict};

const NAMINGS: [PegNames; 3] = [PegNames::FromZero, PegNames::FromOne, PegNames::Letters];

/// A puzzle and an answer, on pegs that count from 0.
#[derive(Clone, Debug)]
struct Game {
    start: Stacks,
    goal: Stacks,
    rules: Rules,
    answer: Vec<Step>,
}

/// A legal walk from any start, which ends at the goal, and then may have one number spoiled or its
/// end cut off.
fn games() -> impl Strategy<Value = Game> {
    let on_any_pegs =
        (2..=8_u8, prop::sample::select(&[Rules::Classic, Rules::Cyclic, Rules::Adjacent][..]));
    let rules = prop_oneof![on_any_pegs, (Just(3), prop::sample::select(three_peg_rules()))];
    // The smaller plates are out of the way, so those on each side of plate 64 get to move.
    let high =
        (60..=66_usize, vec(1..8_u8, 1..6)).prop_map(|(low, rest)| [vec![0; low], rest].concat());
    let places = prop_oneof![vec(0..8_u8, 1..=128), vec(Just(0), 1..4), high];
    let wrong = prop_oneof![4 => 0..4_u8, 1 => any::<u8>()];
    let spoiling = (any::<usize>(), 0..6, wrong);
    (rules, places, vec(any::<usize>(), 0..12), spoiling).prop_map(
        |((pegs, rules), places, choices, spoiling)| {
            let start = Stacks::placing(&Vec::from_iter(places.iter().map(|peg| peg % pegs)), pegs);
            let (mut goal, mut answer) = (start.clone(), Vec::new());
            for choice in choices {
                let mut open = goal.legal_moves();
                open.retain(|step| allows(rules, step.from, step.to, pegs));
                answer.push(open[choice % open.len()]);
                goal.play(open[choice % open.len()]).unwrap();
            }
            let at = spoiling.0 % answer.len().max(1);
            match (answer.get_mut(at), spoiling) {
                (Some(step), (_, 0, wrong)) => step.plate = wrong,
                (Some(step), (_, 1, wrong)) => step.from = wrong,
                (Some(step), (_, 2, wrong)) => step.to = wrong,
                (_, (_, 3, _)) => answer.truncate(at),
                _ => {}
            }
            Game { start, goal, rules, answer }
        },
    )
}

fn number(peg: u8, names: PegNames) -> u8 {
    peg.wrapping_add((names == PegNames::FromOne).into())
}

fn shown(peg: u8, names: PegNames) -> String {
    let letter = ('A'..='Z').nth(peg.into()).filter(|_| names == PegNames::Letters);
    letter.map_or(number(peg, names).to_string(), String::from)
}

impl Game {
    fn rules(&self, names: PegNames) -> Rules {
        let Rules::Only(pairs) = self.rules else { return self.rules };
        Rules::Only(
            Vec::from_iter(pairs.iter().map(|&(a, b)| (number(a, names), number(b, names)))).leak(),
        )
    }

    fn puzzle(&self, names: PegNames) -> Puzzle {
        let puzzle = Puzzle::from_pegs(&self.start.layout(), &self.goal.layout(), names);
        puzzle.unwrap().with_rules(self.rules(names)).unwrap()
    }

    fn hops(&self, names: PegNames, with_plates: bool) -> Vec<Hop> {
        let hop = |&Step { plate, from, to }| Hop {
            plate: with_plates.then_some(plate),
            from: number(from, names),
            to: number(to, names),
        };
        self.answer.iter().map(hop).collect()
    }

    /// The same answer, with each move's plate the one that is on top.
    fn with_top_plates(mut self) -> Self {
        let mut stacks = self.start.clone();
        for step in &mut self.answer {
            step.plate =
                *stacks.0.get(usize::from(step.from)).and_then(|it| it.last()).unwrap_or(&1);
            let _ = stacks.play(*step);
        }
        self
    }

    fn check(&self, verdict: Verdict, names: PegNames, with_plates: bool) {
        let played = self.start.clone().play_under(self.rules, &self.answer);
        let made = played.as_ref().map_or_else(|(number, _)| number - 1, |_| self.answer.len());
        let end = self.start.clone().play_all(&self.answer[..made]).unwrap();
        let is_solved = played.is_ok() && end == self.goal;
        assert_eq!((verdict.is_legal(), verdict.is_solved()), (played.is_ok(), is_solved));
        let illegal = played.is_err().then(|| self.hops(names, with_plates)[made]);
        assert_eq!(verdict.illegal_move().map(|it| it.hop().unwrap()), illegal);
        assert_eq!((verdict.moves(), verdict.board()), (made as u128, end.board()));
        let fewest = self.puzzle(PegNames::FromZero).fewest();
        assert_eq!(verdict.is_shortest(), is_solved && fewest == Ok(made as u128));

        let start = match (played, fewest) {
            (Err((number, rule)), _) => {
                let Step { plate, from, to } = self.answer[made];
                let plate = if with_plates { format!("plate-{plate}, ") } else { String::new() };
                format!(
                    "move {number} is illegal: `{plate}({} => {})`: {rule}",
                    shown(from, names),
                    shown(to, names)
                )
            }
            _ if !is_solved => format!("not solved: after {made} move"),
            (_, Ok(fewest)) if fewest < made as u128 => {
                format!("not shortest: it solves the puzzle in {made} move")
            }
            _ => format!("solved in {made} move"),
        };
        let line = verdict.to_string();
        assert!(line.starts_with(&start) && !line.contains('\n'), "{line} / {start}");
    }
}

proptest! {
    #![proptest_config(support::seeded())]

    #[test]
    fn any_answer_under_each_naming_with_and_without_plates(game in games()) {
        let plated = game.clone().with_top_plates();
        for names in NAMINGS {
            let puzzle = game.puzzle(names);
            game.check(puzzle.judge(game.hops(names, true)), names, true);
            plated.check(puzzle.judge(plated.hops(names, true)), names, true);
            plated.check(puzzle.judge(game.hops(names, false)), names, false);
        }
    }
}

#[test]
fn a_failed_assertion_s_words_equal_the_verdict_s() {
    let mut runner = TestRunner::new(support::seeded());
    let mut program = String::from(
        "use type_hanoi::{game::{*, PegNames::*, Rules::*}, prelude::*};
        struct Lift<const PLATE: u16, const FROM: u8, const TO: u8>;
        impl<const PLATE: u16, const FROM: u8, const TO: u8> AsHop for Lift<PLATE, FROM, TO> {
            const HOP: Hop = Hop { plate: if PLATE < 256 { Some(PLATE as u8) } else { None }, from: FROM, to: TO };
        }
        fn main() {}\n",
    );
    let mut expected = Vec::new();
    for case in 0..240 {
        let (game, names) = (games().new_tree(&mut runner).unwrap().current(), NAMINGS[case % 3]);
        let (puzzle, hops) = (game.puzzle(names), game.hops(names, case % 2 == 0));
        let list = hops.iter().rfold("Nil".into(), |tail: String, Hop { plate, from, to }| {
            format!("Cons<Lift<{}, {from}, {to}>, {tail}>", plate.map_or(256, u16::from))
        });
        let moves = if case % 4 < 2 { list } else { format!("{{ {hops:?} }}") };
        let board = |stacks: &Stacks| {
            format!("Board::from_pegs(&{:?})", stacks.0).replace(", [", ", &[").replace("[[", "[&[")
        };
        let verdict = puzzle.judge(&hops);
        let is_a_tower = |stacks: &Stacks| stacks.0.iter().filter(|it| !it.is_empty()).count() == 1;
        if names == PegNames::FromOne && (is_a_tower(&game.start) || is_a_tower(&game.goal)) {
            continue;
        }
        // Where the count is not known, `assert_shortest!` says that before it looks at a move.
        let assertion = if puzzle.fewest().is_ok() { "shortest" } else { "solves" };
        program += &format!(
            "assert_{assertion}!({moves}, start = {}, goal = {}, rules = {}, names = {names:?});\n",
            board(&game.start),
            board(&game.goal),
            format!("{:?}", game.rules(names)).replace('[', "&["),
        );
        expected.extend(Some(verdict.to_string()).filter(|line| !line.starts_with("solved in")));
    }
    let output = Scratch::new("verdicts").errors(&program);
    let errors = split_errors(&output);
    assert_eq!(errors.len(), expected.len(), "{output}");
    for (error, words) in errors.into_iter().zip(&expected) {
        let ending = if IS_SNAPSHOT_COMPILER { &format!("panicked: {words}\n") } else { words };
        assert!(words_of(error).contains(ending), "{error} / {words}");
    }
    for kind in [
        "no such peg",
        "nowhere",
        "empty",
        "on top",
        "smaller",
        "allowed",
        "not solved",
        "not shortest",
    ] {
        assert!(expected.iter().any(|words| words.contains(kind)), "no case of `{kind}`");
    }
}

#[test]
fn every_peg_in_a_message_has_its_author_s_name() {
    let (from_one, letters) = (PegNames::FromOne, PegNames::Letters);
    for (names, answer, words) in [
        (from_one, (1, 1, 0), "no such peg: peg 0 is out of range: it must be from 1 to 3"),
        (
            letters,
            (1, 255, 0),
            "`plate-1, (255 => A)`: no such peg: peg 255 is out of range: it must be from A to C",
        ),
        (letters, (1, 0, 25), "peg Z is out of range: it must be from A to C"),
        (letters, (1, 0, 26), "peg 26 is out of range: it must be from A to C"),
        (from_one, (1, 1, 1), "both are peg 1"),
        (from_one, (1, 3, 1), "peg 3 has no plate to take"),
        (
            letters,
            (0, 0, 1),
            "peg A offers plate 1, not plate 0; and plate 0 is out of range: it must be from 1 to 128",
        ),
        (from_one, (1, 1, 3), "the rules have no move from peg 1 to peg 3"),
        (from_one, (1, 1, 2), "not all on peg 3, but at peg 1: [2], peg 2: [1], peg 3: []"),
        (letters, (1, 0, 1), "not all on peg C, but at peg A: [2], peg B: [1], peg C: []"),
    ] {
        let puzzle = Puzzle::between(2, number(0, names), number(2, names), names).unwrap();
        let puzzle = puzzle.with_rules(Rules::Cyclic).unwrap();
        let line = puzzle.judge([answer]).to_string();
        assert!(line.ends_with(words), "{line}");
    }
}

#[test]
fn each_kind_of_item_is_the_same_hop() {
    let (puzzle, steps) = (Puzzle::tower(3).unwrap(), recursion(3, [0, 2, 1]));
    let pairs = Vec::from_iter(steps.iter().map(|step| (step.from, step.to)));
    let triples = Vec::from_iter(steps.iter().map(|step| (step.plate, step.from, step.to)));
    let by_reference = [puzzle.judge(&steps), puzzle.judge(&pairs), puzzle.judge(&triples)];
    for verdict in by_reference.into_iter().chain([
        puzzle.judge(steps),
        puzzle.judge(pairs),
        puzzle.judge(triples),
    ]) {
        assert_eq!(format!("{verdict:<18}|"), "solved in 7 moves |");
    }
}

#[test]
fn an_empty_answer_is_solved_only_if_the_start_is_the_goal() {
    for (plates, is_solved) in [(0, true), (1, false), (128, false)] {
        let verdict = Puzzle::tower(plates).unwrap().judge(iter::empty::<Hop>());
        assert_eq!(
            [verdict.is_legal(), verdict.is_solved(), verdict.is_shortest()],
            [true, is_solved, is_solved]
        );
    }
}

#[test]
fn nothing_is_read_past_the_first_illegal_move() {
    let mut endless = iter::repeat((0, 1)).zip(1..);
    let verdict = Puzzle::tower(3).unwrap().judge(endless.by_ref().map(|(hop, _)| hop));
    assert_eq!((verdict.moves(), endless.next()), (1, Some(((0, 1), 3))));
}

#[test]
fn the_largest_plate_moves_and_the_longest_verdict_fits() {
    let (mut places, mut goal) = (vec![0; 128], vec![0; 128]);
    (places[127], goal[127]) = (7, 6);
    let puzzle =
        Puzzle::new(Stacks::placing(&places, 8).board(), Stacks::placing(&goal, 8).board())
            .unwrap();
    assert!(puzzle.judge([(128, 7, 6)]).is_solved() && !puzzle.judge([(128, 7, 0)]).is_legal());
    assert!(puzzle.judge([(7, 5)]).to_string().ends_with("peg 5: [128], peg 6: [], peg 7: []"));
}

#[test]
fn the_picture_has_the_author_s_names() {
    for (names, foot) in
        NAMINGS.into_iter().zip(["0-----1-----2", "1-----2-----3", "A-----B-----C"])
    {
        let [first, second, third] = [0, 1, 2].map(|peg| number(peg, names));
        let verdict = Puzzle::between(2, first, third, names).unwrap().judge([(first, second)]);
        let expected = format!("  |     |     |\n=====  ===    |\n--{foot}--\n");
        assert_eq!(verdict.picture().to_string(), expected);
    }
}
