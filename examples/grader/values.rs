//! The answers that are values. Each gets a verdict at run time, or an error if it has no moves to
//! judge.

use std::error::Error;

use type_hanoi::prelude::*;

use crate::hand_ins::{self, letters, restless, sides, vector};

pub type Grade = Result<Verdict, Box<dyn Error>>;

pub fn letters() -> Grade {
    Ok(Puzzle::between(5, 0, 2, PegNames::Letters)?.judge(letters::answer::<31>()))
}

/// An enum's variants count from 0. This task ends on the second peg.
pub fn sides() -> Grade {
    use sides::Side::{Left, Middle, Right};
    let moves = sides::hanoi(4, Left, Middle, Right).into_iter();
    let puzzle = Puzzle::between(4, 0, 1, PegNames::FromZero)?;
    Ok(puzzle.judge(moves.map(|(from, to)| (from as usize, to as usize))))
}

pub fn vector() -> Grade {
    let puzzle = Puzzle::between(6, 1, 3, PegNames::FromOne)?.with_rules(Rules::Adjacent)?;
    Ok(puzzle.judge(vector::hanoi(6, 1, 3)))
}

/// Its first seven moves are right, and it never ends.
pub fn restless() -> Grade {
    Ok(Puzzle::tower(3)?.judge(restless::answer()))
}

/// The text is read first, so that a line that is no move is an error, and is not skipped. To judge
/// the program itself, and not a file that it wrote, see `examples/judge_program/`.
pub fn printed() -> Grade {
    let mut moves = Vec::new();
    for (number, line) in (1..).zip(hand_ins::PRINTED.lines()) {
        if !line.trim().is_empty() {
            moves.push(
                read_move(line).ok_or_else(|| format!("line {number} is no move: {line:?}"))?,
            );
        }
    }
    Ok(Puzzle::between(3, 0, 2, PegNames::Letters)?.judge(moves))
}

fn read_move(line: &str) -> Option<(u64, char, char)> {
    match Vec::from_iter(line.split_whitespace())[..] {
        ["Move", "disk", disk, "from", "rod", from, "to", "rod", to] => {
            Some((disk.parse().ok()?, from.parse().ok()?, to.parse().ok()?))
        }
        _ => None,
    }
}
