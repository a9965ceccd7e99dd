//! How an answer did, and the words for it.

use core::fmt;

use super::{Puzzle, WideHop};
use crate::values::message::{Message, Phrase, counted, message};
use crate::values::{Board, IllegalMove, Step, const_try, no_such_peg, not_on_top, worded};

/// How an answer did, from [`Puzzle::judge`].
///
/// `Display` is one line: `solved in 7 moves`, or the failure in the assertions' words. Where the
/// [fewest moves](Puzzle::fewest) are not known, a right answer's line goes on to say so.
///
/// ```
/// # use type_hanoi::prelude::*;
/// let verdict = Puzzle::tower(1)?.judge([(0, 1), (1, 2)]);
/// assert!(verdict.is_solved() && verdict.moves() == 2);
/// assert!(verdict.to_string().starts_with("not shortest"));
/// # Ok::<(), PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Verdict {
    pub(super) puzzle: Puzzle,
    pub(super) board: Board,
    pub(super) moves: u128,
    pub(super) fault: Option<Fault>,
}

/// Why the judge stopped before the answer did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fault {
    Illegal(WideHop),
    TooManyMoves,
}

impl Verdict {
    /// Whether the answer was played to its end, with every move legal. It is false for one with
    /// too many moves, as the later ones were never looked at.
    pub const fn is_legal(&self) -> bool {
        self.fault.is_none()
    }

    /// Whether the moves were legal, and ended at the goal.
    pub const fn is_solved(&self) -> bool {
        self.is_legal() && self.board.equals(&self.puzzle.goal)
    }

    /// Whether they solved it in no more than the [fewest](Puzzle::fewest) moves. It is false if
    /// that count is not known.
    pub const fn is_shortest(&self) -> bool {
        self.is_solved() && matches!(self.puzzle.fewest(), Ok(least) if self.moves <= least)
    }

    /// The number of legal moves that were made.
    pub const fn moves(&self) -> u128 {
        self.moves
    }

    /// The board after those moves. Like any board, it counts its pegs from 0.
    pub const fn board(&self) -> Board {
        self.board
    }

    /// That board's [picture](Board::picture), with the pegs named as the answer's author names
    /// them.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// let verdict = Puzzle::between(1, 0, 2, PegNames::Letters)?.judge([('A', 'B')]);
    /// assert_eq!(verdict.picture().to_string(), " |  ===  |\n-A---B---C-\n");
    /// # Ok::<(), PuzzleError>(())
    /// ```
    pub fn picture(&self) -> impl fmt::Display + fmt::Debug + use<> {
        self.board.picture_with(self.puzzle.names)
    }

    /// The move that came next, as it was given, if it was illegal.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// let verdict = Puzzle::tower(2)?.judge([(0, 1), (0, 258)]);
    /// assert_eq!((verdict.moves(), verdict.illegal_move()), (1, Some((0, 258).into())));
    /// # Ok::<(), PuzzleError>(())
    /// ```
    pub const fn illegal_move(&self) -> Option<WideHop> {
        if let Some(Fault::Illegal(hop)) = self.fault { Some(hop) } else { None }
    }

    /// `is_legal`, or why not.
    pub(crate) const fn check_legal(&self) -> Result<Board, Message> {
        match &self.fault {
            None => Ok(self.board),
            Some(Fault::TooManyMoves) => {
                Err(message!("too many moves: the limit is {}", self.moves))
            }
            Some(Fault::Illegal(hop)) => {
                let (shown, why) = (hop.message(self.puzzle.names), self.broken_rule(hop));
                Err(message!("move {} is illegal: `{}`: {}", self.moves + 1, shown, why))
            }
        }
    }

    /// `is_solved`, or why not.
    pub(crate) const fn check_solved(&self) -> Result<(), Message> {
        let Puzzle { goal, names, .. } = self.puzzle;
        let wanted: Phrase = match goal.tower_peg() {
            _ if const_try!(self.check_legal()).equals(&goal) => return Ok(()),
            Some(peg) => message!("all on peg {}", names.name(peg)),
            None => message!("at the goal"),
        };
        let moves = counted(self.moves, "move");
        let end = self.board.message(names);
        Err(message!("not solved: after {} the plates are not {}, but at {}", moves, wanted, end))
    }

    /// `is_shortest`, or why not.
    pub(crate) const fn check_shortest(&self) -> Result<(), Message> {
        const_try!(self.check_solved());
        let fewest = const_try!(worded(self.puzzle.fewest()));
        if self.moves <= fewest {
            return Ok(());
        }
        let (made, fewest) = (counted(self.moves, "move"), counted(fewest, "move"));
        Err(message!(
            "not shortest: it solves the puzzle in {}, but it can be done in {}",
            made,
            fewest
        ))
    }

    /// The rule that `hop` breaks, and then whether its plate is one at all.
    const fn broken_rule(&self, hop: &WideHop) -> Message {
        let rule = self.first_rule_broken(hop);
        if let Some(plate) = hop.plate
            && let Err(no_such_plate) = plate.plate()
        {
            return message!("{}; and {}", rule, no_such_plate);
        }
        rule
    }

    const fn first_rule_broken(&self, hop: &WideHop) -> Message {
        let (names, mut board) = (self.puzzle.names, self.board);
        let step @ Step { from, to, .. } = hop.step_on(&board, names);
        match (board.apply(step), hop.plate) {
            (Err(IllegalMove::NoSuchPeg { pegs, .. }), _) => {
                no_such_peg(names.quote(if from < pegs { hop.to } else { hop.from }), pegs, names)
            }
            (Err(IllegalMove::NotOnTop { top, .. }), Some(plate)) => {
                not_on_top(plate, top, names.name(from))
            }
            (Err(rule), _) => rule.message(names),
            (Ok(()), _) => message!(
                "it is not allowed: the rules have no move from peg {} to peg {}",
                names.name(from),
                names.name(to)
            ),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = counted(self.moves, "move");
        let line = match self.check_shortest() {
            Ok(()) => message!("solved in {}", moves),
            Err(_) if self.is_solved() && self.puzzle.fewest().is_err() => {
                message!("solved in {}; the fewest moves are not known", moves)
            }
            Err(why) => why,
        };
        f.pad(line.to_str())
    }
}
