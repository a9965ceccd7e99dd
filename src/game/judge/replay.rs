//! Playing an answer on a board: an iterator at run time, or an assertion's moves in const code.

use super::piles::Piles;
use super::verdict::Fault;
use super::{Attempt, Numeral, Puzzle, Verdict, WideHop};
use crate::values::{Board, Slices, Transfer, const_try, ones};

impl Puzzle {
    /// Plays `moves` from the start, as far as the first illegal one, or the first past the
    /// [`limit`](Self::limit). It stores none of them.
    ///
    /// A move is a `(from, to)`, a `(plate, from, to)`, a [`Step`](crate::Step), or anything else
    /// that a [`WideHop`] converts from. A number that fits no peg or plate is an illegal move.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// let verdict = Puzzle::tower(1)?.judge([(0_usize, 258)]);
    /// assert!(verdict.to_string().contains("no such peg: peg 258"));
    /// # Ok::<(), PuzzleError>(())
    /// ```
    pub fn judge(&self, moves: impl IntoIterator<Item: Into<WideHop>>) -> Verdict {
        // A `u64` is quicker to count in, and would last for centuries.
        let (limit, mut made) = (u64::try_from(self.limit()).unwrap_or(u64::MAX), 0);
        let (mut piles, names) = (Piles::of(self), self.names);
        let played = moves.into_iter().try_for_each(|given| {
            if made == limit {
                return Err(Fault::TooManyMoves);
            }
            let hop = given.into();
            if !piles.try_move(&hop, names) {
                return Err(Fault::Illegal(hop));
            }
            made += 1;
            Ok(())
        });
        Verdict { puzzle: *self, board: piles.board(), moves: made.into(), fault: played.err() }
    }

    /// `judge`, for const code. An attempt has an end, so it needs no limit.
    pub(crate) const fn judge_attempt(
        &self,
        attempt: Attempt<'_, impl Numeral, impl Numeral>,
    ) -> Verdict {
        let mut replay = Replay { puzzle: self, board: self.start, moves: 0 };
        let fault = match replay.play_all(&attempt) {
            Ok(()) => None,
            Err(hop) => Some(Fault::Illegal(hop)),
        };
        Verdict { puzzle: *self, board: replay.board, moves: replay.moves, fault }
    }
}

/// An attempt in play. Each method gives back the first illegal move.
struct Replay<'a> {
    puzzle: &'a Puzzle,
    board: Board,
    moves: u128,
}

/// Carrying this many plates takes a move from each of three pegs to each other.
const WALKED_PLATES: u8 = 4;

impl Replay<'_> {
    const fn play_all<Plate: Numeral, Peg: Numeral>(
        &mut self,
        attempt: &Attempt<'_, Plate, Peg>,
    ) -> Result<(), WideHop> {
        match *attempt {
            Attempt::Tower(tower) => self.play_tower(tower),
            // Quicker than a way down the tree for each move.
            Attempt::Hops(Slices::Pair { first, second, .. }) => {
                const_try!(self.play_all::<Plate, Peg>(&Attempt::Hops(*first)));
                self.play_all::<Plate, Peg>(&Attempt::Hops(*second))
            }
            _ => self.play_range(attempt, 0, attempt.len()),
        }
    }

    const fn play_range(
        &mut self,
        attempt: &Attempt<'_, impl Numeral, impl Numeral>,
        mut index: u128,
        end: u128,
    ) -> Result<(), WideHop> {
        while index < end {
            let hop = attempt.hop(index);
            let step = hop.step_on(&self.board, self.puzzle.names);
            if !self.puzzle.links.has(step.from, step.to) || self.board.apply(step).is_err() {
                return Err(hop);
            }
            (self.moves, index) = (self.moves + 1, index + 1);
        }
        Ok(())
    }

    /// Plays a tower of any height in a few steps for each plate.
    ///
    /// Once its first 15 moves are made, every pair of pegs that it uses is known to be allowed.
    /// From then on, only a plate's first move can go wrong: the plate may be missing, or on
    /// another peg. If it is not, the smaller plates can always follow it, since nothing is smaller
    /// than they are.
    const fn play_tower(&mut self, tower: Transfer) -> Result<(), WideHop> {
        let (attempt, first): (Attempt<'_>, _) = (Attempt::Tower(tower), self.puzzle.names.first());
        let mut done = if tower.plates < WALKED_PLATES { tower.plates } else { WALKED_PLATES };
        const_try!(self.play_range(&attempt, 0, ones(done)));
        while done < tower.plates {
            let (aside, onto) = (tower.step(self.moves - 1).to, tower.step(self.moves).to);
            const_try!(self.play_range(&attempt, self.moves, self.moves + 1));
            self.board.toggle(aside - first, ones(done));
            self.board.toggle(onto - first, ones(done));
            done += 1;
            self.moves = ones(done);
        }
        Ok(())
    }
}
