//! A route's moves by index.
//!
//! In the equations of `mod.rs`, every move is part of some tower's solution. So a route falls into
//! *legs*, each a stretch of one. To find a move, find its leg, and ask that tower. The route from
//! `[3, 1], [2], []` to `[2], [1], [3]` has these:
//!
//! ```text
//! part      leg                       which is
//! gather    (1, 0 => 1)               the second half of carry(1, 0, 1, 2)
//! cross     (3, 0 => 2)               the middle move of carry(3, 0, 2, 1)
//! scatter   (1, 1 => 2), (2, 1 => 0)  the first half of carry(2, 1, 0, 2)
//!           (1, 2 => 1)               the first half of carry(1, 2, 1, 0)
//! ```

use core::fmt::Debug;
use core::iter::FusedIterator;

use super::{Gathering, Outline, transfer};
use crate::values::board::{Board, bit};
use crate::values::{PuzzleError, Step, Transfer, Walk, Walked};

impl Board {
    /// The moves of a shortest route to `goal`, worked out as they are read: the run-time twin of
    /// [`Route`](crate::Route). On a tie, the largest misplaced plate moves once, not twice.
    ///
    /// Like [`Walk`], the iterator runs both ways, and jumps in `nth`, `last` and `count`. It has
    /// no `len`, but its `size_hint` is exact if that fits a `usize`.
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
        let outline = Outline::shortest(self, goal)?;
        let nowhere = Leg { tower: transfer(0, 0, 1), start: 0, len: 0, skipped: 0 };
        Ok(Walk::new(Walked::Route(Legs { outline, leg: nowhere }), 0..outline.len()))
    }
}

/// A route that is being walked.
#[derive(Clone)]
pub struct Legs {
    outline: Outline,
    /// The leg that was last read, as the next move is most likely in it too.
    leg: Leg,
}

/// `len` moves of the route, from index `start` on. They are those of `tower` after its first
/// `skipped`.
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

impl Legs {
    pub fn step(&mut self, index: u128) -> Step {
        let (tower, index, _) = self.locate(index, 1);
        tower.step(index)
    }

    /// The tower that has the move at `index`, its index there, and how many moves from there on,
    /// up to `most`, are the route's too.
    #[inline]
    pub fn locate(&mut self, index: u128, most: usize) -> (Transfer, u128, usize) {
        if index.wrapping_sub(self.leg.start) >= self.leg.len {
            self.leg = find_leg(&self.outline, index);
        }
        let Leg { tower, start, len, skipped } = self.leg;
        let done = index - start;
        (tower, skipped + done, (len - done).min(most as u128) as usize)
    }
}

fn find_leg(outline: &Outline, index: u128) -> Leg {
    let gathered = outline.gathering().len();
    let crossed = gathered + outline.crossing_len();
    if index < gathered {
        gathering_leg(outline.gathering(), gathered, index)
    } else if index < crossed {
        crossing_leg(outline, gathered, index)
    } else {
        scattering_leg(outline.scattering(), crossed, index)
    }
}

/// The largest plate's leg comes last. It is the second half of a tower: the plate, then the rest.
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

fn crossing_leg(outline: &Outline, start: u128, index: u128) -> Leg {
    let Transfer { plates: plate, from, to, rem } = outline.crossing();
    let smaller = transfer(plate - 1, to, from);
    if !outline.crosses_twice {
        Leg::from_middle(transfer(plate, from, to), index, 1)
    } else if index == start {
        Leg::from_middle(transfer(plate, from, rem), index, 1)
    } else if index <= start + smaller.len() {
        Leg { tower: smaller, start: start + 1, len: smaller.len(), skipped: 0 }
    } else {
        Leg::from_middle(transfer(plate, rem, to), index, 1)
    }
}

/// The largest plate's leg comes first. It is the first half of a tower: the rest, then the plate.
fn scattering_leg(mut backwards: Gathering, mut start: u128, index: u128) -> Leg {
    loop {
        let back = backwards.pop_largest().expect("the index is in the scattering");
        let len = bit(back.plates);
        if index - start < len {
            let tower = transfer(back.plates, back.to, back.from);
            return Leg { tower, start, len, skipped: 0 };
        }
        start += len;
    }
}
