//! One view for both kinds of sequence: a list's stored moves, and a tower's formula.

mod display;
mod slices;
mod to_array;
mod tower_chunks;
mod transfer;
mod walk;
#[cfg(feature = "std")]
mod write_to;

pub use slices::Slices;
pub use transfer::Transfer;
pub use walk::{Walk, Walked};

use core::hash::{Hash, Hasher};

use crate::values::Step;

/// Where the moves come from.
#[derive(Clone, Copy)]
pub enum Source {
    List(Slices<'static, Step>),
    Tower(Transfer),
}

impl Source {
    /// The move at an `index` that is in range.
    pub const fn step(&self, index: u128) -> Step {
        match self {
            Self::List(slices) => *slices.get(index as usize),
            Self::Tower(tower) => tower.step(index),
        }
    }
}

/// A sequence of moves as a value, from [`Sequence::STEPS`](crate::Sequence::STEPS) or
/// [`solve`](crate::solve).
///
/// It is a small view, whatever its length. `Display` gives a line for each move, and two are equal
/// if their moves are. `Hash` reads every move of a list, and never walks a tower.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// let steps = MoveTower::<U2>::STEPS;
/// assert_eq!(steps, Tower::<U2>::STEPS);
/// assert_eq!(steps.to_string(), "plate-1, (0 => 1)\nplate-2, (0 => 2)\nplate-1, (1 => 2)\n");
/// ```
#[derive(Clone, Copy)]
pub struct Steps {
    pub(crate) source: Source,
}

impl Steps {
    pub(crate) const fn tower(transfer: Transfer) -> Self {
        Self { source: Source::Tower(transfer) }
    }

    pub(crate) const fn list(slices: &Slices<'static, Step>) -> Self {
        Self { source: Source::List(*slices) }
    }

    /// Moves that you worked out yourself. The steps may hold any numbers.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// assert_eq!(Steps::from_slice(&[Step { plate: 1, from: 0, to: 2 }]), Tower::<U1>::STEPS);
    /// ```
    pub const fn from_slice(steps: &'static [Step]) -> Self {
        Self::list(&Slices::One(steps))
    }

    /// The number of moves.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// assert_eq!(MoveTower::<U5>::STEPS.len(), 31);
    /// ```
    #[inline]
    pub const fn len(&self) -> u128 {
        match self.source {
            Source::List(slices) => slices.len() as u128,
            Source::Tower(tower) => tower.len(),
        }
    }

    /// Whether there are no moves.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// assert!(MoveTower::<U0>::STEPS.is_empty());
    /// ```
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The move at `index`, counted from 0, found without walking to it.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// let steps = Tower::<U64>::STEPS;
    /// assert_eq!(steps.get(steps.len() / 2), Some(Step { plate: 64, from: 0, to: 2 }));
    /// assert_eq!(steps.get(steps.len()), None);
    /// ```
    pub const fn get(&self, index: u128) -> Option<Step> {
        if index < self.len() { Some(self.source.step(index)) } else { None }
    }

    /// Walks all the moves.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// let plates: Vec<u8> = MoveTower::<U3>::STEPS.iter().map(|step| step.plate).collect();
    /// assert_eq!(plates, [1, 2, 1, 3, 1, 2, 1]);
    /// ```
    #[inline]
    pub const fn iter(&self) -> Walk {
        self.iter_from(0)
    }

    /// Walks the moves from `index` on. From past the end, there are none.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// let steps = Tower::<U64>::STEPS;
    /// assert_eq!(steps.iter_from(steps.len() - 3).count(), 3);
    /// ```
    #[inline]
    pub const fn iter_from(&self, index: u128) -> Walk {
        let len = self.len();
        Walk::new(Walked::Steps(self.source), if index < len { index..len } else { len..len })
    }

    /// The only tower of two plates or more that these moves could be. A tower's middle move is
    /// that of its largest plate, and the move before it ends on the spare peg.
    fn candidate_tower(&self) -> Option<Self> {
        let middle = self.len() / 2;
        let Step { plate, from, to } = self.get(middle)?;
        let spare = self.get(middle.checked_sub(1)?)?.to;
        Transfer::new(plate, from, to, spare).ok().map(Self::tower)
    }
}

impl IntoIterator for Steps {
    type Item = Step;
    type IntoIter = Walk;

    #[inline]
    fn into_iter(self) -> Walk {
        self.iter()
    }
}

impl IntoIterator for &Steps {
    type Item = Step;
    type IntoIter = Walk;

    #[inline]
    fn into_iter(self) -> Walk {
        self.iter()
    }
}

impl PartialEq for Steps {
    fn eq(&self, other: &Self) -> bool {
        match (self.source, other.source) {
            _ if self.len() != other.len() => false,
            // Two moves name all of a tower's pegs.
            (Source::Tower(_), Source::Tower(_)) => self.iter().take(2).eq(other.iter().take(2)),
            _ => self.iter().eq(other),
        }
    }
}

impl Eq for Steps {}

/// A tall tower has too many moves to walk, and a list must hash as the tower that it equals. So
/// a tower's moves, stored or not, hash as their number and the first two. Any others hash whole.
impl Hash for Steps {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let is_a_tower = self.candidate_tower().is_some_and(|tower| *self == tower);
        let telling_moves = if is_a_tower { 2 } else { usize::MAX };
        (self.len(), is_a_tower).hash(state);
        self.iter().take(telling_moves).for_each(|step| step.hash(state));
    }
}
