//! Playing an answer on a board: an iterator at run time, or an assertion's moves in const code.

use super::rules::Links;
use crate::values::{Attempt, Hop, Piles, Puzzle, Slices, Transfer, Verdict, const_try, ones};

impl Puzzle {
    pub(super) fn replay(&self, mut hops: impl Iterator<Item = Hop>) -> Verdict {
        let mut piles = Piles::of(&self.start);
        let mut replay = Replay::new(self, &mut piles);
        let illegal = hops.try_for_each(|hop| replay.play(hop)).err();
        Verdict { puzzle: *self, moves: replay.moves, board: piles.board(&self.start), illegal }
    }

    /// `judge`, for const code.
    pub(crate) const fn judge_attempt(&self, attempt: Attempt<'_>) -> Verdict {
        let mut piles = Piles::of(&self.start);
        let mut replay = Replay::new(self, &mut piles);
        let illegal = if let Err(hop) = replay.play_all(&attempt) { Some(hop) } else { None };
        Verdict { puzzle: *self, moves: replay.moves, board: piles.board(&self.start), illegal }
    }
}

/// The piles are borrowed, so that the other fields can live in registers.
struct Replay<'a> {
    piles: &'a mut Piles,
    moves: u128,
    links: Links,
    /// The number that the answer gives the first peg.
    first: u8,
}

/// Carrying this many plates takes a move from each of three pegs to each other.
const WALKED_PLATES: u8 = 4;

impl<'a> Replay<'a> {
    /// Rules that name a missing peg allow no move, and the verdict tells why.
    #[inline]
    const fn new(&Puzzle { start, rules, names, .. }: &Puzzle, piles: &'a mut Piles) -> Self {
        let links =
            if let Ok(links) = rules.links(start.pegs(), names) { links } else { Links::NONE };
        Self { piles, moves: 0, links, first: names.first() }
    }

    /// Makes a move, or gives it back if it is illegal. Only the verdict asks which rule it broke.
    #[inline]
    const fn play(&mut self, hop: Hop) -> Result<(), Hop> {
        let (from, to) = (hop.from.wrapping_sub(self.first), hop.to.wrapping_sub(self.first));
        if !(self.links.has(from, to) && self.piles.try_move(hop.plate, from, to)) {
            return Err(hop);
        }
        self.moves += 1;
        Ok(())
    }

    const fn play_all(&mut self, attempt: &Attempt<'_>) -> Result<(), Hop> {
        match *attempt {
            Attempt::Tower(tower) => self.play_tower(tower),
            // Quicker than a way down the tree for each move.
            Attempt::Hops(Slices::Pair { first, second, .. }) => {
                const_try!(self.play_all(&Attempt::Hops(*first)));
                self.play_all(&Attempt::Hops(*second))
            }
            _ => self.play_first(attempt, attempt.len()),
        }
    }

    const fn play_first(&mut self, attempt: &Attempt<'_>, count: u128) -> Result<(), Hop> {
        let mut index = 0;
        while index < count {
            const_try!(self.play(attempt.hop(index)));
            index += 1;
        }
        Ok(())
    }

    /// Plays a tower of any height in a few steps for each plate.
    ///
    /// Once its first 15 moves are made, every pair of pegs that it uses is known to be allowed.
    /// From then on, only a plate's first move can go wrong: the plate may be missing, or on
    /// another peg. If it is not, the smaller plates can always follow it, since nothing is smaller
    /// than they are.
    const fn play_tower(&mut self, tower: Transfer) -> Result<(), Hop> {
        let attempt = Attempt::Tower(tower);
        let mut done = if tower.plates < WALKED_PLATES { tower.plates } else { WALKED_PLATES };
        const_try!(self.play_first(&attempt, ones(done)));
        while done < tower.plates {
            let aside = attempt.hop(self.moves - 1).to;
            let first_move = attempt.hop(self.moves);
            const_try!(self.play(first_move));
            self.piles.carry(done, aside - self.first, first_move.to - self.first);
            done += 1;
            self.moves = ones(done);
        }
        Ok(())
    }
}
