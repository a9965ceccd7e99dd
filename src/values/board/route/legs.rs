//! A route's moves by index.
//!
//! A route falls into legs, at most two for each plate, and each leg is a stretch of some tower's
//! solution. So to find a move, find its leg, and ask that tower.

use core::fmt::Debug;
use core::iter::FusedIterator;

use super::{Gathering, Plan, trip};
use crate::values::board::{Board, bit};
use crate::values::errors::PuzzleError;
use crate::values::step::Step;
use crate::values::steps::cursor::{Chunk, Cursor, Indexed, Loaded};
use crate::values::steps::transfer::Transfer;

impl Board {
    /// The moves of a shortest route to `goal`, worked out as they are read: the run-time twin of
    /// [`Route`](crate::Route). On a tie, the largest misplaced plate moves once, not twice.
    ///
    /// Like [`Walk`](crate::Walk), the iterator knows its length, runs both ways, and jumps in `nth`,
    /// `last` and `count`.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// let here = Board::from_pegs(&[&[3], &[], &[2, 1]])?;
    /// let goal = Board::from_pegs(&[&[2, 1], &[], &[3]])?;
    /// // Plate 3 moves twice, which saves two moves.
    /// assert!(here.route_to(&goal)?.map(|step| step.plate).eq([3, 1, 2, 1, 3]));
    /// # Ok::<(), PuzzleError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`distance_to`](Self::distance_to).
    pub fn route_to(
        &self,
        goal: &Board,
    ) -> Result<
        impl DoubleEndedIterator<Item = Step> + FusedIterator + Clone + Debug + use<>,
        PuzzleError,
    > {
        let plan = Plan::shortest(self, goal)?;
        let nowhere = Leg { tower: trip(0, 0, 1), start: 0, len: 0, skipped: 0 };
        Ok(Cursor::new(Itinerary { plan, leg: nowhere }, 0..plan.len()))
    }
}

#[derive(Clone)]
struct Itinerary {
    plan: Plan,
    /// The leg that was last read, as the next move is most likely in it too.
    leg: Leg,
}

/// `len` moves of the route, from index `start` on. They are those of `tower` after its first `skipped`.
#[derive(Clone, Copy)]
struct Leg {
    tower: Transfer,
    start: u128,
    len: u128,
    skipped: u128,
}

impl Leg {
    /// From the move of the largest plate on.
    fn from_middle(tower: Transfer, start: u128, len: u128) -> Self {
        Self { tower, start, len, skipped: tower.len() / 2 }
    }
}

impl Itinerary {
    /// Turns to the leg that holds `index`, and gives how far into it that is.
    #[inline]
    fn turn_to(&mut self, index: u128) -> u128 {
        if index.wrapping_sub(self.leg.start) >= self.leg.len {
            self.leg = find_leg(&self.plan, index);
        }
        index - self.leg.start
    }
}

impl Indexed for Itinerary {
    fn get(&mut self, index: u128) -> Step {
        let done = self.turn_to(index);
        self.leg.tower.step(self.leg.skipped + done)
    }

    #[inline]
    fn load(&mut self, index: u128, most: usize, chunk: &mut Chunk) -> Loaded {
        let done = self.turn_to(index);
        let most = (self.leg.len - done).min(most as u128) as usize;
        self.leg.tower.load(self.leg.skipped + done, most, chunk)
    }
}

fn find_leg(plan: &Plan, index: u128) -> Leg {
    let gathered = plan.gathering().len();
    let crossed = gathered + plan.crossing_len();
    if index < gathered {
        gathering_leg(plan.gathering(), gathered, index)
    } else if index < crossed {
        crossing_leg(plan, gathered, index)
    } else {
        scattering_leg(plan.scattering(), crossed, index)
    }
}

/// The largest plate's trip comes last. It is the second half of a tower: the plate, then the rest.
fn gathering_leg(mut gathering: Gathering, mut end: u128, index: u128) -> Leg {
    loop {
        let tower = gathering.pop_largest().expect("the index is in the gathering");
        let len = bit(tower.plates);
        end -= len;
        if index >= end {
            return Leg::from_middle(tower, end, len);
        }
    }
}

fn crossing_leg(plan: &Plan, start: u128, index: u128) -> Leg {
    let Transfer { plates: plate, from, to, rem } = plan.crossing();
    let smaller = trip(plate - 1, to, from);
    if !plan.crosses_twice {
        Leg::from_middle(trip(plate, from, to), index, 1)
    } else if index == start {
        Leg::from_middle(trip(plate, from, rem), index, 1)
    } else if index <= start + smaller.len() {
        Leg { tower: smaller, start: start + 1, len: smaller.len(), skipped: 0 }
    } else {
        Leg::from_middle(trip(plate, rem, to), index, 1)
    }
}

/// The largest plate's trip comes first. It is the first half of a tower: the rest, then the plate.
fn scattering_leg(mut backwards: Gathering, mut start: u128, index: u128) -> Leg {
    loop {
        let back = backwards.pop_largest().expect("the index is in the scattering");
        let len = bit(back.plates);
        if index - start < len {
            return Leg { tower: trip(back.plates, back.to, back.from), start, len, skipped: 0 };
        }
        start += len;
    }
}
