//! The shortest way from one board to another, with no search: the twin of
//! `position/route/travel.rs`.
//!
//! Plates larger than the largest misplaced one, `n`, stay put. That one crosses once or twice,
//! whichever is shorter. The smaller plates gather into a tower first, and scatter to the goal
//! last:
//!
//! ```text
//! once  = gather(here, rem) ++ [move(n, from, to)]  ++ scatter(goal, rem)
//! twice = gather(here, to)  ++ [move(n, from, rem)] ++ carry(n - 1, to, from, rem)
//!                           ++ [move(n, rem, to)]   ++ scatter(goal, from)
//!
//! gather(n on from, to) = gather(upper, rem) ++ [move(n, from, to)] ++ carry(n - 1, rem, to, from)
//! scatter(goal, from)   = gather(goal, from), backwards
//! ```
//!
//! This file counts those moves, and `legs.rs` finds each one.

mod legs;

pub use legs::Legs;

use super::{Board, bit};
use crate::values::{PuzzleError, Transfer, const_try};

impl Board {
    /// The number of moves on a shortest route to `goal`, in time linear in the plates.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// assert_eq!(Board::new(128, 0)?.distance_to(&Board::new(128, 2)?)?, u128::MAX);
    /// # Ok::<(), PuzzleError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The boards have different numbers of plates, or one has other than three pegs.
    pub const fn distance_to(&self, goal: &Board) -> Result<u128, PuzzleError> {
        Ok(const_try!(Outline::shortest(self, goal)).len())
    }
}

/// A route, as the few facts from which its moves follow.
#[derive(Clone, Copy)]
struct Outline {
    here: Places,
    goal: Places,
    /// The largest misplaced plate, or 0 if there is none.
    plate: u8,
    crosses_twice: bool,
}

impl Outline {
    const fn shortest(here: &Board, goal: &Board) -> Result<Self, PuzzleError> {
        if here.pegs != 3 || goal.pegs != 3 {
            let pegs = if here.pegs != 3 { here.pegs } else { goal.pegs };
            return Err(PuzzleError::NotThreePegs { pegs });
        }
        if here.plates != goal.plates {
            return Err(PuzzleError::PlateCountsDiffer { here: here.plates, goal: goal.plates });
        }
        let (here, goal) = (Places::of(here), Places::of(goal));
        let misplaced = (here.on_1 ^ goal.on_1) | (here.on_2 ^ goal.on_2);
        let plate = (u128::BITS - misplaced.leading_zeros()) as u8;
        let once = Self { here, goal, plate, crosses_twice: false };
        let twice = Self { crosses_twice: true, ..once };
        Ok(if twice.len() < once.len() { twice } else { once })
    }

    /// Only a route that crosses twice can pass `u128::MAX`, and it is then not the shorter one.
    const fn len(&self) -> u128 {
        if self.plate == 0 {
            return 0;
        }
        (self.gathering().len() + self.scattering().len()).saturating_add(self.crossing_len())
    }

    /// Where the largest misplaced plate is and where it belongs.
    const fn crossing(&self) -> Transfer {
        transfer(self.plate, self.here.peg_of(self.plate), self.goal.peg_of(self.plate))
    }

    /// One move, or two with the whole tower of the smaller plates between them.
    const fn crossing_len(&self) -> u128 {
        if self.crosses_twice { bit(self.plate) + 1 } else { 1 }
    }

    const fn gathering(&self) -> Gathering {
        let Transfer { to, rem, .. } = self.crossing();
        let onto = if self.crosses_twice { to } else { rem };
        Gathering { places: self.here, plates: self.plate - 1, onto }
    }

    /// To scatter to the goal is to gather from it, backwards.
    const fn scattering(&self) -> Gathering {
        let Transfer { from, rem, .. } = self.crossing();
        let onto = if self.crosses_twice { from } else { rem };
        Gathering { places: self.goal, plates: self.plate - 1, onto }
    }
}

/// How the top `plates` plates come together in a tower on peg `onto`.
#[derive(Clone, Copy)]
struct Gathering {
    places: Places,
    plates: u8,
    onto: u8,
}

impl Gathering {
    /// One step of `gather`: it gives the `n`, `from` and `to` of the largest plate that must move,
    /// and becomes `gather(upper, rem)`.
    const fn pop_largest(&mut self) -> Option<Transfer> {
        while self.plates > 0 {
            let (plate, peg) = (self.plates, self.places.peg_of(self.plates));
            self.plates -= 1;
            if peg != self.onto {
                let transfer = transfer(plate, peg, self.onto);
                self.onto = transfer.rem;
                return Some(transfer);
            }
        }
        None
    }

    /// Each plate `n` that must move adds its own move, and the `2^(n-1) - 1` of
    /// `carry(n - 1, ..)`.
    const fn len(mut self) -> u128 {
        let mut len = 0;
        while let Some(transfer) = self.pop_largest() {
            len += bit(transfer.plates);
        }
        len
    }
}

/// Plates 1 to `plate`, between two of pegs 0, 1 and 2.
const fn transfer(plate: u8, from: u8, to: u8) -> Transfer {
    Transfer { plates: plate, from, to, rem: 3 - from - to }
}

/// A board of three pegs, in a quarter of the room: the plates on pegs 1 and 2, as bit sets.
#[derive(Clone, Copy)]
struct Places {
    on_1: u128,
    on_2: u128,
}

impl Places {
    const fn of(board: &Board) -> Self {
        Self { on_1: board.stack(1), on_2: board.stack(2) }
    }

    const fn peg_of(&self, plate: u8) -> u8 {
        (self.on_1 & bit(plate) != 0) as u8 + 2 * (self.on_2 & bit(plate) != 0) as u8
    }
}
