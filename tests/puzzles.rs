//! The ways to set up a `Puzzle`. `fewest.rs` checks its counts, and `verdicts.rs` its judging.

mod support;

use support::oracle::{PEG_ORDERS, recursion};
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
        for plates in [0, 5, 128] {
            let tower = Puzzle::tower(plates).unwrap().with_names(names);
            assert_eq!(Puzzle::between(plates, first, first + 2, names), Ok(tower));
        }
    }
}

#[test]
fn a_board_counts_from_0_under_any_names() {
    let boards = Puzzle::new(Board::new(1, 1).unwrap(), Board::new(1, 2).unwrap()).unwrap();
    assert!(boards.with_names(FromOne).judge([(2, 3)]).is_solved());

    const FIRST_TO_SECOND: Result<Puzzle, PuzzleError> = Puzzle::between(1, 1, 2, FromOne);
    let solves = |hop| FIRST_TO_SECOND.unwrap().judge([hop]).is_solved();
    assert_eq!([(1, 2), (2, 3)].map(solves), [true, false]);
}

/// Under `Letters`, an option that is out of range is told in numbers, which users' snapshots hold.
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
    let (from_one, letters) = (three.with_names(FromOne), three.with_names(Letters));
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
fn rules_that_the_names_never_come_to_fit_give_no_count_and_pass_no_answer() {
    let (tower, split) = (Board::new(2, 0).unwrap(), Board::from_pegs(&[&[2], &[1], &[]]).unwrap());
    for goal in [Board::new(2, 2).unwrap(), tower, split] {
        let from_one = Rules::Only(&[(1, 2), (2, 3), (3, 1)]);
        let puzzle = Puzzle::new(tower, goal).unwrap().with_rules(from_one).unwrap();
        let error = puzzle.fewest().unwrap_err().to_string();
        assert!(error.contains("peg 3 is out of range"), "{error}");
        for answer in [&[][..], &[(0, 1)]] {
            let verdict = puzzle.judge(answer);
            assert_eq!((verdict.is_legal(), verdict.to_string()), (false, error.clone()));
        }
    }
}

#[test]
fn with_no_count_a_verdict_looks_at_the_moves_and_assert_shortest_does_not() {
    let [start, goal] = [0, 2].map(|peg| Board::with_pegs(1, peg, 4).unwrap());
    let puzzle = Puzzle::new(start, goal).unwrap().with_rules(Rules::Cyclic).unwrap();
    assert!(puzzle.judge([(0, 2)]).to_string().starts_with("move 1 is illegal"));
    assert!(puzzle.judge([(0, 1), (1, 2)]).to_string().contains("not known"));

    let case = |options: &str, words: &str| {
        (format!("assert_shortest!({{ [(0, 2)] }}, {options});"), vec![words.into()])
    };
    let cases = [
        case("plates = 1, pegs = 4, rules = Cyclic", "not known"),
        // Such rules are reported after a move that they forbid, where no count is needed.
        case("start = position![[1], [], []], to = 0, rules = Only(&[])", "move 1 is illegal"),
    ];
    Scratch::new("no-count")
        .check_cases("use type_hanoi::{game::{*, Rules::*}, prelude::*};", &cases);
}
