//! Answers as solvers give them: in any integer type or in letters, and of any length.

mod support;

use std::iter;

use proptest::collection::vec;
use proptest::prelude::*;
use support::oracle::{Stacks, recursion, three_peg_rules};
use support::scratch::Scratch;
use type_hanoi::Step;
use type_hanoi::game::PegNames::{FromOne, FromZero, Letters};
use type_hanoi::game::{Hop, Puzzle, Rules, WideHop};

/// Numbers that are no peg or plate, and most of which `as u8` would turn into one.
fn too_wide() -> impl Strategy<Value = i128> {
    let laps = prop_oneof![1..4_i128, -3..0_i128, Just(1 << 24), Just(1 << 56), Just(-1 << 119)];
    (0..4_i128, laps).prop_map(|(byte, laps)| byte + 256 * laps)
}

proptest! {
    #![proptest_config(support::seeded())]

    /// A legal walk, which may have one number made too wide, under a limit near its length.
    #[test]
    fn wide_numbers_and_the_limit(
        choices in vec(any::<usize>(), 1..20),
        spoiled in prop::option::of((any::<usize>(), 0..3_usize, too_wide())),
        limit in 0..25_usize,
        first in 0..2_u8,
    ) {
        let (mut boards, mut answer) = (vec![Stacks::tower(4, 0, 3)], Vec::new());
        for choice in choices {
            let mut next = boards.last().unwrap().clone();
            let open = next.legal_moves();
            let step = open[choice % open.len()];
            next.play(step).unwrap();
            boards.push(next);
            answer.push([step.plate, step.from + first, step.to + first].map(i128::from));
        }
        let spoiled = spoiled.map(|(at, part, number)| (at % answer.len(), part, number));
        if let Some((at, part, number)) = spoiled {
            answer[at][part] = number;
        }
        let answer = Vec::from_iter(answer.into_iter().map(<(_, _, _)>::from));

        let (start, goal) = (boards[0].layout(), boards.last().unwrap().layout());
        let puzzle = Puzzle::from_pegs(&start, &goal, [FromZero, FromOne][usize::from(first)]);
        let verdict = puzzle.unwrap().with_limit(limit as u128).judge(&answer);
        let line = verdict.to_string();

        let illegal = spoiled.filter(|&(at, ..)| at < limit);
        let made = illegal.map_or(answer.len().min(limit), |(at, ..)| at);
        prop_assert_eq!((verdict.moves(), verdict.board()), (made as u128, boards[made].board()));
        prop_assert_eq!([verdict.is_legal(), verdict.is_solved()], [made == answer.len(); 2]);
        prop_assert_eq!(verdict.illegal_move(), illegal.map(|_| answer[made].into()));
        if let Some((_, part, number)) = illegal {
            let (plate, from, to) = answer[made];
            let start = format!("move {} is illegal: `plate-{plate}, ({from} => {to})`", made + 1);
            let why = format!("{} {number} is out of range", ["plate", "peg", "peg"][part]);
            prop_assert!(line.starts_with(&start) && line.contains(&why), "{line}");
        } else if made < answer.len() {
            prop_assert_eq!(line, format!("too many moves: the limit is {limit}"));
        }
    }
}

/// Each type, at run time and in an assertion's braces, on a right answer and on its extremes.
#[test]
fn every_integer_type() {
    let mut cases = Vec::new();
    macro_rules! check {
        ($($Int:ident)+) => {$(
            let puzzle = Puzzle::tower(1).unwrap();
            let (pairs, triples) = ([(0 as $Int, 2)], [(1 as $Int, 0 as $Int, 2)]);
            let owned = [puzzle.judge(pairs), puzzle.judge(triples)];
            let borrowed = [puzzle.judge(pairs.iter()), puzzle.judge(triples.iter())];
            let mixed = [puzzle.judge([(1 as $Int, 0_u8, 2)]), puzzle.judge([(1_u8, 0 as $Int, 2)])];
            assert!([owned, borrowed, mixed].concat().iter().all(|it| it.is_shortest()));

            let int = stringify!($Int);
            cases.push((format!("assert_shortest!({{ [(0_{int}, 2)] }}, plates = 1);"), vec![]));
            for (name, end) in [("MIN", $Int::MIN), ("MAX", $Int::MAX)] {
                let line = puzzle.judge([(end, end, end)]).to_string();
                assert!(line.contains(&format!("`plate-{end}, ({end} => {end})`")), "{line}");
                let moves = format!("&[({int}::{name}, {int}::{name}, {int}::{name})]");
                cases.push((format!("assert_shortest!({{ {moves} }}, plates = 1);"), vec![line]));
            }
        )+};
    }
    check!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
    for (left, words) in [("(0, 258)", "the left has `(0 => 258)`"), ("(0, -2)", "(0 => -2)")] {
        cases.push((
            format!("assert_moves_eq!({{ [{left}] }}, {{ [(0, 2)] }});"),
            vec![words.into()],
        ));
    }
    Scratch::new("integers").check_cases("use type_hanoi::{game::*, prelude::*};", &cases);
}

#[test]
fn letters_are_pegs_only_under_letters() {
    let puzzle = Puzzle::between(3, 0, 2, Letters).unwrap();
    let letter = |peg| char::from(b'A' + peg);
    let lettered = |step: Step| (u32::from(step.plate), letter(step.from), letter(step.to));
    assert!(puzzle.judge(recursion(3, [0, 2, 1]).into_iter().map(lettered)).is_shortest());
    assert!(!puzzle.judge(recursion(3, [0, 1, 2]).into_iter().map(lettered)).is_solved());

    // The low byte of `Ń` is that of `C`.
    for (to, shown) in [('D', "D"), ('c', "'c'"), ('Ń', "'Ń'"), ('\u{2}', r"'\x02'"), ('@', "'@'")]
    {
        let expected = format!(
            "move 1 is illegal: `(A => {shown})`: no such peg: peg {shown} is out of range: it must be from A to C"
        );
        assert_eq!(puzzle.judge([('A', to)]).to_string(), expected);
    }
    let line = Puzzle::tower(1).unwrap().judge([('A', 'C')]).to_string();
    assert!(line.ends_with("peg 'A' is out of range: it must be from 0 to 2"), "{line}");
}

#[test]
fn a_type_of_the_user_s_converts_with_its_numbers_whole() {
    #[derive(Clone, Copy)]
    struct To(usize);
    impl From<To> for WideHop {
        fn from(To(peg): To) -> Self {
            (0, peg).into()
        }
    }
    fn line(moves: impl IntoIterator<Item: Into<WideHop>>) -> String {
        Puzzle::tower(1).unwrap().judge(moves).to_string()
    }
    let (step, hop) = (Step { plate: 1, from: 0, to: 2 }, Hop { plate: None, from: 0, to: 2 });
    let owned = [line([To(2)]), line([step]), line([hop])];
    let borrowed = [line([&To(2)]), line([&step]), line([&hop])];
    assert_eq!([owned, borrowed].concat(), ["solved in 1 move"; 6]);
    assert!(line([To(258)]).contains("no such peg: peg 258"));
    assert_eq!([(0, 258), (-1, 2)].map(|pair| WideHop::from(pair).hop()), [None; 2]);
}

#[test]
fn an_endless_answer_has_too_many_moves_even_if_it_is_at_the_goal() {
    let won = recursion(5, [0, 2, 1]).into_iter().map(|step| (step.from, step.to));
    let answer = || won.clone().chain([(2, 0), (0, 2)].into_iter().cycle());
    let puzzle = Puzzle::tower(5).unwrap();
    assert_eq!(puzzle.judge(answer()).to_string(), "too many moves: the limit is 1031000");
    for limit in [31, 33] {
        let puzzle = puzzle.with_limit(limit);
        let mut endless = answer().zip(1..);
        let verdict = puzzle.judge(endless.by_ref().map(|(hop, _)| hop));
        assert!(verdict.board() == puzzle.goal() && !verdict.is_solved());
        assert_eq!(endless.next().unwrap().1, limit + 2);
        assert!(puzzle.judge(answer().take(limit as usize)).is_solved());
    }
    assert!(Puzzle::tower(0).unwrap().with_limit(0).judge(iter::empty::<Hop>()).is_shortest());
}

#[test]
fn the_default_limit_follows_the_rules_and_fits_a_shortest_answer() {
    for plates in 0..=128 {
        let puzzle = Puzzle::tower(plates).unwrap();
        let fewest = u128::MAX.unbounded_shr(128 - u32::from(plates));
        assert_eq!(puzzle.limit(), fewest.saturating_mul(1000).saturating_add(1_000_000));
        // No rules take more moves than there are positions.
        for puzzle in three_peg_rules().into_iter().map(|it| puzzle.with_rules(it).unwrap()) {
            assert!(puzzle.limit() >= puzzle.fewest().unwrap_or(u128::MAX));
        }
    }
    let four_pegs = Puzzle::with_pegs(5, 0, 2, 4, FromZero).unwrap();
    assert_eq!(four_pegs.with_rules(Rules::Cyclic).unwrap().limit(), 1_001_024);
    assert_eq!(four_pegs.with_limit(7).with_rules(Rules::Cyclic).unwrap().limit(), 7);
}
