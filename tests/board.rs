//! `Board`, against stacks in vectors.

mod support;

use proptest::collection::vec;
use proptest::prelude::*;
use support::oracle::{PEG_ORDERS, Stacks, recursion, recursion_at};
use type_hanoi::{Board, PuzzleError, Step, solve};

fn stacks(board: &Board, pegs: u8) -> Stacks {
    Stacks((0..pegs).map(|peg| board.plates_on(peg).collect()).collect())
}

#[test]
fn after_is_the_board_that_walking_reaches() {
    for plates in 0..=6 {
        for pegs @ [from, to, rem] in PEG_ORDERS.into_iter().chain([[5, 1, 3], [0, 2, 7]]) {
            let steps = recursion(plates, pegs);
            let start = Stacks::tower(plates, from, from.max(to).max(rem) + 1);
            for done in 0..=steps.len() {
                let expected = start.clone().play_all(&steps[..done]).unwrap().board();
                assert_eq!(Board::after(plates, from, to, rem, done as u128), Ok(expected));
            }
            assert!(Board::after(plates, from, to, rem, steps.len() as u128 + 1).is_err());
        }
    }
    assert_eq!(Board::after(128, 0, 2, 1, u128::MAX), Board::new(128, 2));
}

#[test]
fn solved_means_every_plate_on_a_peg_that_exists() {
    let solved_pegs =
        |board: Board| (0..=255).filter(|&peg| board.is_solved(peg)).collect::<Vec<u8>>();
    assert_eq!(solved_pegs(Board::with_pegs(128, 7, 8).unwrap()), [7]);
    assert_eq!(solved_pegs(Board::new(0, 0).unwrap()), [0, 1, 2]);
    assert_eq!(solved_pegs(Board::from_pegs(&[&[2], &[1], &[]]).unwrap()), []);
    assert_eq!(Board::new(3, 0).unwrap().plates_on(255).count(), 0);
}

#[test]
fn a_board_s_iterators_hint_at_a_size_that_they_keep_to() {
    fn check(mut items: impl Iterator, count: usize) {
        for left in (0..=count).rev() {
            let (least, most) = items.size_hint();
            assert!(least <= left && most.is_none_or(|most| left <= most), "{least} to {most:?}");
            assert_eq!(items.next().is_some(), left > 0);
        }
    }
    let board = Board::from_pegs(&[&[4, 3, 1], &[2], &[]]).unwrap();
    check(board.plates_on(0), 3);
    check(board.legal_moves(), 3);
}

#[test]
fn impossible_boards_are_errors_that_name_the_cause() {
    let refused = |result: Result<Board, PuzzleError>, words: &str| {
        let message = result.unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    };
    refused(Board::new(129, 0), "129 plates are too many: the limit is 128");
    refused(Board::new(3, 3), "peg 3 is out of range: it must be from 0 to 2");
    refused(Board::with_pegs(3, 0, 0), "peg count 0 is out of range: it must be from 1 to 8");
    refused(Board::with_pegs(3, 0, 9), "peg count 9 is out of range");
    refused(Board::from_pegs(&[]), "peg count 0");
    refused(Board::from_pegs(&[&[] as &[u8]; 259]), "peg count 259");
    refused(
        Board::from_pegs(&[&[0], &[], &[]]),
        "plate 0 is out of range: it must be from 1 to 128",
    );
    refused(Board::from_pegs(&[&[129], &[], &[]]), "plate 129 is out of range");
    refused(Board::from_pegs(&[&[1], &[], &[1]]), "plate 1 appears twice");
    refused(Board::from_pegs(&[&[1, 1], &[], &[]]), "plate 1 appears twice");
    refused(Board::from_pegs(&[&[3], &[1], &[]]), "plate 2 is missing");
    refused(Board::from_pegs(&[&[3, 1, 2], &[], &[]]), "plate 2 lies on plate 1");
    refused(Board::after(3, 0, 0, 1, 0), "must differ");
    refused(Board::after(3, 0, 2, 1, 8), "index 8 is out of range: it must be from 0 to 7");
}

#[test]
fn a_board_as_text() {
    let board = Board::from_pegs(&[&[2], &[], &[], &[1]]).unwrap();
    assert_eq!(board.to_string(), format!(" \t \t \t \n2\t \t \t1\n{}\n", "-".repeat(32)));
    assert_eq!(
        board.picture().to_string(),
        "  |     |     |     |\n=====   |     |    ===\n--0-----1-----2-----3--\n"
    );
    assert_eq!(format!("{board:?}"), "Board { peg 0: [2], peg 1: [], peg 2: [], peg 3: [1] }");
    assert_eq!(Board::new(0, 0).unwrap().picture().to_string(), "0-1-2\n");
}

#[test]
fn the_largest_board_fits_in_a_message() {
    let places: Vec<u8> = (0..128).map(|plate| plate % 8).collect();
    let debug = format!("{:?}", Stacks::placing(&places, 8).board());
    assert!(debug.ends_with("24, 16, 8] }") && debug.contains("peg 7: [128, 120,"), "{debug}");
}

proptest! {
    #![proptest_config(support::seeded())]

    /// Most of the moves take a peg's real top plate, so that every rule gets its turn.
    #[test]
    fn apply_keeps_the_rules(
        pegs in 1..=8_u8,
        places in vec(0..8_u8, 0..=128),
        moves in vec((0..9_u8, 0..9_u8, proptest::option::weighted(0.2, any::<u8>())), 60),
    ) {
        let places: Vec<u8> = places.iter().map(|peg| peg % pegs).collect();
        let mut expected = Stacks::placing(&places, pegs);
        let mut board = expected.board();
        for (from, to, any_plate) in moves {
            let top = expected.0.get(usize::from(from)).and_then(|stack| stack.last().copied());
            let step = Step { plate: any_plate.or(top).unwrap_or(1), from, to };
            match (board.apply(step), expected.play(step)) {
                (Err(error), Err(rule)) => prop_assert!(error.to_string().starts_with(rule)),
                (result, oracle) => prop_assert_eq!(result.is_ok(), oracle.is_ok()),
            }
            prop_assert_eq!(&stacks(&board, pegs), &expected);
        }
    }

    #[test]
    fn the_getters_and_the_moves_on_offer(pegs in 1..=8_u8, places in vec(0..8_u8, 0..=128), plate: u8) {
        let places: Vec<u8> = places.iter().map(|peg| peg % pegs).collect();
        let expected = Stacks::placing(&places, pegs);
        let board = expected.board();
        prop_assert_eq!((board.plates(), board.pegs()), (places.len() as u8, pegs));
        let place = usize::from(plate).checked_sub(1).and_then(|index| places.get(index));
        prop_assert_eq!(board.peg_of(plate), place.copied());
        prop_assert_eq!(Vec::from_iter(board.legal_moves()), expected.legal_moves());
        for from in 0..=8 {
            let top = expected.0.get(usize::from(from)).and_then(|stack| stack.last().copied());
            prop_assert_eq!(board.top(from), top);
            for to in 0..=8 {
                let (mut board, mut expected) = (board, expected.clone());
                let step = Step { plate: top.unwrap_or(1), from, to };
                match (board.move_top(from, to), expected.play(step)) {
                    (Err(error), Err(rule)) => prop_assert!(error.to_string().starts_with(rule)),
                    (made, oracle) => prop_assert_eq!(made.ok(), oracle.ok().map(|()| step)),
                }
                prop_assert_eq!(board, expected.board());
            }
        }
    }

    #[test]
    fn after_advances_by_the_solution_s_move(plates in 1..=128_u8, order in 0..6_usize, bits: u128) {
        let pegs @ [from, to, rem] = PEG_ORDERS[order];
        let done = bits % solve(plates, from, to, rem).unwrap().len();
        let mut board = Board::after(plates, from, to, rem, done).unwrap();
        prop_assert_eq!(board.apply(recursion_at(plates, pegs, done)), Ok(()));
        prop_assert_eq!(Ok(board), Board::after(plates, from, to, rem, done + 1));
    }
}
