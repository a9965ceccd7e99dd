//! The ways to set up a `Puzzle`. `fewest.rs` checks its counts, and `verdicts.rs` its judging.

mod support;

use support::oracle::{PEG_ORDERS, Stacks, recursion};
use support::scratch::Scratch;
use type_hanoi::game::PegNames::{self, FromOne, FromZero, Letters};
use type_hanoi::game::{Puzzle, Rules};
use type_hanoi::{Board, PuzzleError, solve};

/// Each naming, its number for the first peg, and how it shows the three.
const NAMINGS: [(PegNames, u8, [char; 3]); 3] =
    [(FromZero, 0, ['0', '1', '2']), (FromOne, 1, ['1', '2', '3']), (Letters, 0, ['A', 'B', 'C'])];

#[test]
fn between_two_pegs_only_that_tower_passes() {
    for (names, first, shown) in NAMINGS {
        for task @ [from, to, _] in PEG_ORDERS {
            let puzzle = Puzzle::between(3, from + first, to + first, names).unwrap();
            for taken in PEG_ORDERS {
                let steps = recursion(3, taken);
                let verdict = puzzle.judge(steps.iter().map(|it| (it.from + first, it.to + first)));
                let words = match taken {
                    _ if taken == task => "solved in 7 moves".into(),
                    [start, ..] if start == from => {
                        format!("not all on peg {}, but", shown[usize::from(to)])
                    }
                    _ => "move 1 is illegal".into(),
                };
                assert_eq!([verdict.is_solved(), verdict.is_shortest()], [taken == task; 2]);
                assert!(verdict.to_string().contains(&words), "{verdict} / {words}");
            }
        }
    }
    for plates in [0, 5, 128] {
        assert_eq!(Puzzle::between(plates, 0, 2, FromZero), Puzzle::tower(plates));
    }
}

#[test]
fn every_way_to_make_one_has_the_start_and_the_goal_that_were_asked_for() {
    for (names, first, _) in NAMINGS {
        for (pegs, from, to) in [(2, 1, 0), (3, 1, 2), (4, 0, 3), (8, 7, 6)] {
            let [start, goal] = [from, to].map(|peg| Stacks::tower(3, peg, pegs));
            let puzzle = Puzzle::with_pegs(3, from + first, to + first, pegs, names).unwrap();
            assert_eq!([puzzle.start(), puzzle.goal()], [start.board(), goal.board()]);
            assert_eq!(Puzzle::from_pegs(&start.layout(), &goal.layout(), names), Ok(puzzle));
            assert_eq!(Puzzle::new(start.board(), goal.board()) == Ok(puzzle), names == FromZero);
        }
    }
    const TOWER: Result<Puzzle, PuzzleError> = Puzzle::with_pegs(1, 1, 2, 2, FromOne);
    const LAYOUTS: Result<Puzzle, PuzzleError> =
        Puzzle::from_pegs(&[&[1], &[]], &[&[], &[1]], FromOne);
    assert!([TOWER, LAYOUTS].iter().all(|puzzle| puzzle.unwrap().judge([(1, 2)]).is_solved()));
}

#[test]
fn a_puzzle_s_names_cannot_be_changed() {
    let line = "const _: fn(Puzzle) -> Puzzle = |puzzle| puzzle.with_names(PegNames::FromOne);";
    let case = (line.into(), vec!["E0599".into()]);
    Scratch::new("with-names").check_cases("use type_hanoi::game::*;", &[case]);
}

/// Each case is an assertion's arguments, and the words of its error, if it has one.
fn check_assertions(name: &str, cases: &[(&str, &str)]) {
    let both = cases.iter().flat_map(|&(arguments, words)| {
        let words = Vec::from_iter((!words.is_empty()).then(|| words.to_string()));
        ["solves", "shortest"].map(|kind| (format!("assert_{kind}!({arguments});"), words.clone()))
    });
    let items = "use type_hanoi::{game::{*, PegNames::*}, prelude::*};";
    Scratch::new(name).check_cases(items, &Vec::from_iter(both));
}

#[test]
fn an_assertion_whose_start_is_its_goal_is_refused_unless_that_is_asked_for() {
    let cases = [
        ("Nil, start = Board::new(3, 2)", "`start` and the default `to`"),
        ("Nil, start = Board::new(3, 1), to = 1", "`start` and `to`"),
        ("Nil, plates = 3, goal = Board::new(3, 0)", "the default `from` and `goal`"),
        ("Nil, plates = 1, from = 1, goal = position![[], [1], []]", "`from` and `goal`"),
        ("Nil, plates = 3, from = 2", "`from` and `to` are both 2, so the start is the goal"),
        ("Nil, plates = 0", ""),
        ("Nil, start = Board::new(0, 2), names = FromOne", ""),
        ("Nil, plates = 0, goal = Board::new(0, 0)", ""),
        ("Nil, start = Board::new(3, 1), goal = Board::new(3, 1)", ""),
    ];
    check_assertions("no-test", &cases);
}

#[test]
fn under_from_one_a_whole_tower_is_given_by_its_peg() {
    let cases = [
        (
            "MoveTower<U3, U2, U3, U1>, start = Board::new(3, 1), names = FromOne",
            "`plates = 3, from = 2`",
        ),
        ("MoveTower<U3, U2, U3, U1>, plates = 3, from = 2, names = FromOne", ""),
        ("MoveTower<U3, U1, U3, U2>, plates = 3, from = 2, names = FromOne", "move 1 is illegal"),
        (
            "MoveTower<U3, U1, U3, U2>, plates = 3, goal = Board::new(3, 2), names = FromOne",
            "`to = 3`",
        ),
        ("MoveTower<U3, U1, U2, U3>, plates = 3, to = 2, names = FromOne", ""),
        (
            "Nil, start = Board::with_pegs(1, 0, 4), names = FromOne",
            "`plates = 1, from = 1, pegs = 4`",
        ),
        ("Nil, start = position![[], [2, 1], []], names = FromOne", "from = 2"),
        ("{ [(2, 3)] }, start = position![[], [1], [2]], names = FromOne", ""),
        ("{ [(1, 2)] }, plates = 2, goal = position![[2], [1], []], names = FromOne", ""),
        ("{ [('B', 'C')] }, start = Board::new(1, 1), names = Letters", ""),
    ];
    check_assertions("from-one", &cases);
}

#[test]
fn a_type_in_place_of_a_board_is_told_the_spelling_that_works() {
    let cases = [
        ("Tower<U3>, start = Start<U3>", "`Start::<U3>::BOARD`"),
        ("Tower<U3>, start = Start<U3>::BOARD, to = 2", "`Start::<U3>::BOARD`"),
        ("Tower<U3>, start = Start::<U3>,", "`Start::<U3>::BOARD`"),
        (
            "Tower<U3>, plates = 3, goal = type_hanoi::Start<U3, U2>",
            "`type_hanoi::Start::<U3, U2>::BOARD`",
        ),
        ("Tower<U3>, start = Start<MoveCount<U2>>", "`Start::<MoveCount<U2>>::BOARD`"),
        ("Tower<U3>, start = Start::<MoveCount<U2>>::BOARD", ""),
        ("Tower<U3>, plates = 3, goal = type_hanoi::Start::<U3, U2>::BOARD", ""),
    ];
    check_assertions("board-type", &cases);
}

/// Under `Letters`, an option that is out of range is told in numbers, as it was written.
#[test]
fn between_and_an_assertion_take_the_same_pegs() {
    let mut cases = Vec::new();
    for (names, first, _) in NAMINGS {
        for (from, to) in (0..=4).flat_map(|from| [0, 1, 2, 3, 4, 255].map(|to| (from, to))) {
            let result = Puzzle::between(0, from, to, names);
            let exists = |peg| (first..first + 3).contains(&peg);
            assert_eq!(result.is_ok(), exists(from) && exists(to) && from != to);
            let error = match result {
                Err(PuzzleError::PegOutOfRange { .. }) if names == Letters => {
                    Puzzle::between(0, from, to, FromZero).err()
                }
                _ => result.err(),
            };
            cases.push((
                format!(
                    "assert_solves!(Nil, plates = 0, from = {from}, to = {to}, names = {names:?});"
                ),
                Vec::from_iter(error.map(|error| error.to_string())),
            ));
        }
    }
    Scratch::new("between").check_cases("use type_hanoi::{game::PegNames::*, prelude::*};", &cases);
}

/// Without the names, `unwrap` would print peg 0 of 3, which looks in range.
#[test]
fn an_error_shows_its_fields() {
    let shown = |error: PuzzleError| format!("{error:?}");
    assert_eq!(
        shown(Puzzle::between(3, 0, 2, FromOne).unwrap_err()),
        "PegOutOfRange { peg: 0, pegs: 3, names: FromOne }"
    );
    assert_eq!(
        shown(solve(3, 0, 9, 1).unwrap_err()),
        "PegOutOfRange { peg: 9, pegs: 8, names: FromZero }"
    );

    let differ = Puzzle::new(Board::new(1, 0).unwrap(), Board::with_pegs(2, 0, 4).unwrap());
    assert!(matches!(differ, Err(PuzzleError::BoardsDiffer { plates: [1, 2], pegs: [3, 4], .. })));
    assert_eq!(shown(differ.unwrap_err()), "BoardsDiffer { plates: [1, 2], pegs: [3, 4] }");
}

#[test]
fn a_puzzle_that_cannot_be_set_up_names_the_cause() {
    const THREE: Result<Puzzle, PuzzleError> = Puzzle::tower(3);
    let (three, board) =
        (THREE.unwrap(), |plates, pegs| Board::with_pegs(plates, 0, pegs).unwrap());
    let (from_one, letters) =
        (Puzzle::between(3, 1, 3, FromOne).unwrap(), Puzzle::between(3, 0, 2, Letters).unwrap());
    for (result, words) in [
        (Puzzle::tower(129), "129 plates are too many"),
        (Puzzle::between(129, 1, 2, FromOne), "129 plates are too many"),
        (Puzzle::between(3, 0, 2, FromOne), "peg 0 is out of range: it must be from 1 to 3"),
        (Puzzle::between(3, 1, 4, FromOne), "peg 4 is out of range: it must be from 1 to 3"),
        (Puzzle::between(3, 3, 1, FromZero), "peg 3 is out of range: it must be from 0 to 2"),
        (Puzzle::between(3, 0, 3, Letters), "peg D is out of range: it must be from A to C"),
        (Puzzle::between(3, 2, 2, FromOne), "`from` and `to` are both 2"),
        (Puzzle::between(3, 2, 2, Letters), "`from` and `to` are both C"),
        (
            Puzzle::new(board(1, 3), board(2, 3)),
            "the start has 1 plate on 3 pegs, and the goal has 2 plates on 3 pegs",
        ),
        (Puzzle::new(board(2, 3), board(2, 4)), "the goal has 2 plates on 4 pegs"),
        (
            three.with_rules(Rules::Only(&[(0, 1), (1, 2), (2, 3)])),
            "peg 3 is out of range: it must be from 0 to 2",
        ),
        (
            three.with_rules(Rules::Only(&[(1, 2), (2, 3), (3, 1)])),
            "peg 3 is out of range: it must be from 0 to 2",
        ),
        (Puzzle::with_pegs(3, 1, 5, 4, FromOne), "peg 5 is out of range: it must be from 1 to 4"),
        (Puzzle::with_pegs(3, 1, 2, 9, FromOne), "peg count 9"),
        (Puzzle::from_pegs(&[&[1, 2], &[]], &[&[], &[2, 1]], Letters), "plate 2 lies on plate 1"),
        (
            Puzzle::from_pegs(&[&[1], &[]], &[&[], &[], &[1]], Letters),
            "the goal has 1 plate on 3 pegs",
        ),
        (three.with_rules(Rules::Only(&[(0, 2), (2, 0)])), "peg 1 out of reach from peg 0"),
        (
            from_one.with_rules(Rules::Only(&[(0, 1), (1, 2), (2, 0)])),
            "peg 0 is out of range: it must be from 1 to 3",
        ),
        (from_one.with_rules(Rules::Only(&[(1, 3), (3, 1)])), "peg 2 out of reach from peg 1"),
        (letters.with_rules(Rules::Only(&[])), "peg B out of reach from peg A"),
        (
            letters.with_rules(Rules::Only(&[(1, 2), (2, 3), (3, 1)])),
            "peg D is out of range: it must be from A to C",
        ),
    ] {
        assert!(
            result.is_err_and(|error| error.to_string().contains(words)),
            "{result:?} / {words}"
        );
    }
}

#[test]
fn with_no_count_a_verdict_looks_at_the_moves_and_assert_shortest_does_not() {
    let [start, goal] = [0, 2].map(|peg| Board::with_pegs(1, peg, 4).unwrap());
    let puzzle = Puzzle::new(start, goal).unwrap().with_rules(Rules::Cyclic).unwrap();
    assert!(puzzle.judge([(0, 2)]).to_string().starts_with("move 1 is illegal"));
    let right = puzzle.judge([(0, 1), (1, 2)]);
    assert_eq!(right.to_string(), "solved in 2 moves; the fewest moves are not known");
    assert!(right.is_solved() && !right.is_shortest());

    let case = |options: &str, words: &str| {
        (format!("assert_shortest!({{ [(0, 2)] }}, {options});"), vec![words.into()])
    };
    let cases = [
        case("plates = 1, pegs = 4, rules = Cyclic", "not known"),
        case("plates = 1, rules = Only(&[])", "out of reach"),
    ];
    Scratch::new("no-count")
        .check_cases("use type_hanoi::{game::{*, Rules::*}, prelude::*};", &cases);
}
