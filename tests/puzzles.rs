//! The ways to set up a `Puzzle`. `fewest.rs` checks its counts, and `verdicts.rs` its judging.

use type_hanoi::game::{PegNames, Puzzle, Rules};
use type_hanoi::{Board, PuzzleError};

#[test]
fn a_puzzle_that_cannot_be_set_up_names_the_cause() {
    const THREE: Result<Puzzle, PuzzleError> = Puzzle::tower(3);
    let (three, board) =
        (THREE.unwrap(), |plates, pegs| Board::with_pegs(plates, 0, pegs).unwrap());
    let from_one = three.with_names(PegNames::FromOne);
    for (result, words) in [
        (Puzzle::tower(129), "129 plates are too many"),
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
        (
            three.with_names(PegNames::Letters).with_rules(Rules::Only(&[])),
            "peg B out of reach from peg A",
        ),
    ] {
        assert!(
            result.is_err_and(|error| error.to_string().contains(words)),
            "{result:?} / {words}"
        );
    }
}

#[test]
fn rules_that_the_names_never_come_to_fit_pass_no_answer() {
    let puzzle =
        Puzzle::tower(1).unwrap().with_rules(Rules::Only(&[(1, 2), (2, 3), (3, 1)])).unwrap();
    let error = puzzle.fewest().unwrap_err().to_string();
    assert!(error.contains("peg 3 is out of range"), "{error}");
    for answer in [&[][..], &[(0, 1), (1, 2)]] {
        let verdict = puzzle.judge(answer);
        assert_eq!((verdict.is_legal(), verdict.to_string()), (false, error.clone()));
    }
}
