//! What `assert_legal!`, `assert_solves!` and `assert_shortest!` call.

use super::options::{Options, Setting};
use crate::game::judge::{Attempt, Numeral};
use crate::values::message::Message;
use crate::values::{Board, const_try, worded};

type Moves<'a, Plate, Peg> = Result<Attempt<'a, Plate, Peg>, Message>;

/// Fails unless every move is legal.
pub const fn check_legal(
    moves: Moves<'_, impl Numeral, impl Numeral>,
    settings: &[Setting],
) -> Result<Board, Message> {
    let options = const_try!(Options::read(settings, false));
    let moves = const_try!(moves);
    const_try!(options.puzzle()).judge_attempt(moves).check_legal()
}

/// Fails unless the moves are legal, and end at the goal.
pub const fn check_solves(
    moves: Moves<'_, impl Numeral, impl Numeral>,
    settings: &[Setting],
) -> Result<(), Message> {
    let puzzle = const_try!(const_try!(Options::read(settings, true)).puzzle());
    puzzle.judge_attempt(const_try!(moves)).check_solved()
}

/// Fails unless the moves solve the puzzle, in no more than its fewest.
pub const fn check_shortest(
    moves: Moves<'_, impl Numeral, impl Numeral>,
    settings: &[Setting],
) -> Result<(), Message> {
    let puzzle = const_try!(const_try!(Options::read(settings, true)).puzzle());
    let moves = const_try!(moves);
    // If there is no count to hold them to, no change to the moves would help.
    const_try!(worded(puzzle.fewest()));
    puzzle.judge_attempt(moves).check_shortest()
}
