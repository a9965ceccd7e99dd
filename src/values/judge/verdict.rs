//! How an answer did, and the words for it.

use core::fmt;

use crate::values::message::{Message, Phrase, counted, message};
use crate::values::{Board, Hop, Puzzle, Step, Unchecked, const_try, worded};

/// How an answer did, from [`Puzzle::judge`].
///
/// `Display` is one line: `solved in 7 moves`, or the failure in the assertions' words.
///
/// For some puzzles the [fewest moves](Puzzle::fewest) are not known. The line for a right answer
/// then says `not known`, so grade such a puzzle by [`is_solved`](Self::is_solved).
///
/// ```
/// # use type_hanoi::game::Puzzle;
/// let verdict = Puzzle::tower(1)?.judge([(0, 1), (1, 2)]);
/// assert!(verdict.is_solved() && verdict.moves() == 2);
/// assert!(verdict.to_string().starts_with("not shortest"));
/// # Ok::<(), type_hanoi::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Verdict {
    pub(super) puzzle: Puzzle,
    pub(super) board: Board,
    pub(super) moves: u128,
    /// The move at which the replay stopped.
    pub(super) illegal: Option<Hop>,
}

impl Verdict {
    /// Whether every move was legal.
    pub const fn is_legal(&self) -> bool {
        self.illegal.is_none()
            && self.puzzle.rules.connect(self.board.pegs(), self.puzzle.names).is_ok()
    }

    /// Whether the moves were legal, and ended at the goal.
    pub const fn is_solved(&self) -> bool {
        self.is_legal() && self.board.equals(&self.puzzle.goal)
    }

    /// Whether they solved it in no more than the [fewest](Puzzle::fewest) moves. It is false if
    /// that count is not known.
    pub const fn is_shortest(&self) -> bool {
        self.is_solved() && matches!(self.puzzle.count_fewest(), Ok(least) if self.moves <= least)
    }

    /// The number of legal moves that were made.
    pub const fn moves(&self) -> u128 {
        self.moves
    }

    /// The board after those moves.
    pub const fn board(&self) -> Board {
        self.board
    }

    /// `is_legal`, or why not.
    pub(crate) const fn check_legal(&self) -> Result<Board, Message> {
        let Puzzle { rules, names, .. } = self.puzzle;
        const_try!(worded(rules.links(self.board.pegs(), names)));
        if let Some(hop) = self.illegal {
            let shown = hop.message(names);
            let why = self.broken_rule(hop);
            return Err(message!("move {} is illegal: `{}`: {}", self.moves + 1, shown, why));
        }
        // Last, since a move that such rules forbid is the more useful thing to hear of.
        const_try!(worded(rules.connect(self.board.pegs(), names)));
        Ok(self.board)
    }

    /// `is_solved`, or why not.
    pub(crate) const fn check_solved(&self) -> Result<(), Message> {
        let Puzzle { goal, goal_peg, names, .. } = self.puzzle;
        let wanted: Phrase = match goal_peg {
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
        let fewest = const_try!(worded(self.puzzle.count_fewest()));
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

    const fn broken_rule(&self, hop: Hop) -> Message {
        let names = self.puzzle.names;
        let mut board = self.board;
        let (from, to) = (hop.from.wrapping_sub(names.first()), hop.to.wrapping_sub(names.first()));
        let plate = match (hop.plate, board.top(from)) {
            (Some(plate), _) | (None, Some(plate)) => plate,
            // Any will do: `apply` refuses the peg before it looks at the plate.
            (None, None) => 1,
        };
        match (board.apply(Step { plate, from, to }), Unchecked::new(plate as u128).plate()) {
            (Err(rule), Ok(_)) => rule.message(names),
            (Err(rule), Err(no_such_plate)) => {
                message!("{}; and {}", rule.message(names), no_such_plate)
            }
            (Ok(()), _) => {
                let (from, to) = (names.name(from), names.name(to));
                message!(
                    "it is not allowed: the rules have no move from peg {} to peg {}",
                    from,
                    to
                )
            }
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let solved = || message!("solved in {}", counted(self.moves, "move"));
        f.pad(self.check_shortest().err().unwrap_or_else(solved).to_str())
    }
}
