//! The answers that are values. Each gets a verdict at run time, or an error if it has no moves to
//! judge.

use std::error::Error;

use type_hanoi::game::{PegNames, Puzzle, Rules, Verdict};

use crate::hand_ins::{self, letters, restless, sides, vector};
use crate::recipes::{number, run};

pub type Grade = Result<Verdict, Box<dyn Error>>;

/// More than any of these puzzles needs, so that a long answer still gets a verdict.
const ALLOWED: usize = 1000;

/// The moves with each peg as a number, or the first peg that `convert` doesn't know.
fn numbered<Peg>(
    moves: Vec<(Peg, Peg)>,
    convert: impl Fn(Peg) -> Result<u8, String>,
) -> Result<Vec<(u8, u8)>, String> {
    moves.into_iter().map(|(from, to)| Ok((convert(from)?, convert(to)?))).collect()
}

/// Letters, strings and an enum are all looked up in the author's own list of pegs.
pub fn letters() -> Grade {
    let moves = run(ALLOWED, letters::answer::<31>)?;
    let moves = numbered(moves, |rod| number(&['A', 'B', 'C'], rod))?;
    Ok(Puzzle::between(5, 0, 2, PegNames::Letters)?.judge(moves))
}

/// This task ends on the second peg.
pub fn sides() -> Grade {
    use sides::Side::{Left, Middle, Right};
    let moves = run(ALLOWED, || sides::hanoi(4, Left, Middle, Right))?;
    let moves = numbered(moves, |side| number(&[Left, Middle, Right], side))?;
    Ok(Puzzle::between(4, 0, 1, PegNames::FromZero)?.judge(moves))
}

/// `as u8` would turn peg 258 into peg 2.
pub fn vector() -> Grade {
    let moves = run(ALLOWED, || vector::hanoi(6, 1, 3))?;
    let moves =
        numbered(moves, |peg| u8::try_from(peg).map_err(|_| format!("no such peg: {peg}")))?;
    Ok(Puzzle::between(6, 1, 3, PegNames::FromOne)?.with_rules(Rules::Adjacent)?.judge(moves))
}

/// Its first seven moves are right, so `take(7)` would hide its bug.
pub fn restless() -> Grade {
    Ok(Puzzle::tower(3)?.judge(run(7, restless::answer)?))
}

/// The text is read first, so that a line that is no move is an error, and is not skipped.
pub fn printed() -> Grade {
    let moves: Vec<_> = hand_ins::PRINTED.lines().map(read).collect::<Result<_, _>>()?;
    Ok(Puzzle::between(3, 0, 2, PegNames::Letters)?.judge(moves))
}

fn read(sentence: &str) -> Result<(u8, u8, u8), String> {
    let rod = |name| number(&["A", "B", "C"], name);
    match Vec::from_iter(sentence.split_whitespace())[..] {
        ["Move", "disk", disk, "from", "rod", from, "to", "rod", to] => {
            Ok((disk.parse().map_err(|_| format!("no such disk: {disk}"))?, rod(from)?, rod(to)?))
        }
        _ => Err(format!("this is no move: {sentence}")),
    }
}
