//! The answers that are values. Each gets a verdict at run time, or an error if it has no moves to
//! judge.

use std::error::Error;

use type_hanoi::game::{PegNames, Puzzle, Rules, Verdict};

use crate::hand_ins::{self, letters, restless, sides, vector};
use crate::recipes::{at_most, number};

pub type Grade = Result<Verdict, Box<dyn Error>>;

/// The moves with each peg as a number, or the first peg that `convert` doesn't know.
fn numbered<Peg>(
    moves: impl IntoIterator<Item = (Peg, Peg)>,
    convert: impl Fn(Peg) -> Result<u8, String>,
) -> Result<Vec<(u8, u8)>, String> {
    moves.into_iter().map(|(from, to)| Ok((convert(from)?, convert(to)?))).collect()
}

/// Letters, strings and an enum are all looked up in the author's own list of pegs.
pub fn letters() -> Grade {
    let moves = numbered(letters::answer::<31>(), |rod| number(&['A', 'B', 'C'], rod))?;
    Ok(Puzzle::between(5, 0, 2, PegNames::Letters)?.judge(moves))
}

/// This task ends on the second peg.
pub fn sides() -> Grade {
    use sides::Side::{Left, Middle, Right};
    let moves = sides::hanoi(4, Left, Middle, Right);
    let moves = numbered(moves, |side| number(&[Left, Middle, Right], side))?;
    Ok(Puzzle::between(4, 0, 1, PegNames::FromZero)?.judge(moves))
}

/// `as u8` would turn peg 258 into peg 2.
pub fn vector() -> Grade {
    let moves = vector::hanoi(6, 1, 3);
    let moves =
        numbered(moves, |peg| u8::try_from(peg).map_err(|_| format!("no such peg: {peg}")))?;
    Ok(Puzzle::between(6, 1, 3, PegNames::FromOne)?.with_rules(Rules::Adjacent)?.judge(moves))
}

/// Its first seven moves are right, so `take(7)` would hide its bug.
pub fn restless() -> Grade {
    Ok(Puzzle::tower(3)?.judge(at_most(7, restless::answer())?))
}

/// The text is read first, so that a line that is no move is an error, and is not skipped. To judge
/// the program itself, and not a file that it wrote, see `examples/judge_program.rs`.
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

fn read_move(line: &str) -> Option<(u8, u8, u8)> {
    let rod = |name| number(&["A", "B", "C"], name).ok();
    match Vec::from_iter(line.split_whitespace())[..] {
        ["Move", "disk", disk, "from", "rod", from, "to", "rod", to] => {
            Some((disk.parse().ok()?, rod(from)?, rod(to)?))
        }
        _ => None,
    }
}
