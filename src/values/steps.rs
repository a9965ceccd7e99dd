//! One view for both kinds of sequence: a list's stored moves, and a tower's formula.

use core::fmt;

use super::{PuzzleError, Step, Transfer, Walk, const_try};

/// A run of a list's moves, and a link to the rest. Stable Rust can't size one array by a generic
/// list, so each batch of cells becomes an array of its own.
#[derive(Clone, Copy)]
pub struct Block {
    pub steps: &'static [Step],
    pub rest: Option<&'static Block>,
}

#[derive(Clone, Copy)]
pub enum Source {
    List(Block),
    Tower(Transfer),
}

/// A sequence of moves as a value, from [`Sequence::STEPS`](crate::Sequence::STEPS) or [`solve`].
///
/// It is a small view, whatever its length. `Display` gives a line for each move.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// let steps = MoveTower::<U2>::STEPS;
/// assert_eq!(steps.to_string(), "plate-1, (0 => 1)\nplate-2, (0 => 2)\nplate-1, (1 => 2)\n");
/// ```
#[derive(Clone, Copy)]
pub struct Steps {
    pub(crate) source: Source,
    len: u128,
}

/// The shortest way to carry `plates` plates from one peg to another: the run-time twin of
/// [`Tower`](crate::Tower). Moves are worked out as they are read.
///
/// # Errors
///
/// More than 128 plates, a peg above 7, or two equal pegs.
///
/// ```
/// let steps = type_hanoi::solve(128, 0, 2, 1)?;
/// assert_eq!(steps.len(), u128::MAX);
/// # Ok::<(), type_hanoi::PuzzleError>(())
/// ```
pub const fn solve(plates: u8, from: u8, to: u8, rem: u8) -> Result<Steps, PuzzleError> {
    Ok(Steps::tower(const_try!(Transfer::new(plates, from, to, rem))))
}

impl Steps {
    pub(crate) const fn tower(transfer: Transfer) -> Self {
        Self { source: Source::Tower(transfer), len: transfer.len() }
    }

    pub(crate) const fn list(first: &'static Block) -> Self {
        let (mut len, mut next) = (0, Some(first));
        while let Some(block) = next {
            len += block.steps.len() as u128;
            next = block.rest;
        }
        Self { source: Source::List(*first), len }
    }

    /// The number of moves.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// assert_eq!(MoveTower::<U5>::STEPS.len(), 31);
    /// ```
    pub const fn len(&self) -> u128 {
        self.len
    }

    /// Whether there are no moves.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// assert!(MoveTower::<U0>::STEPS.is_empty());
    /// ```
    pub const fn is_empty(&self) -> bool {
        self.len == 0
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
        self.iter_from(index).pop()
    }

    /// Walks all the moves.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// let plates: Vec<u8> = MoveTower::<U3>::STEPS.iter().map(|step| step.plate).collect();
    /// assert_eq!(plates, [1, 2, 1, 3, 1, 2, 1]);
    /// ```
    pub const fn iter(&self) -> Walk {
        Walk::new(self.source, self.len)
    }

    /// Walks the moves from `index` on. From past the end, there are none.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// let steps = Tower::<U64>::STEPS;
    /// assert_eq!(steps.iter_from(steps.len() - 3).count(), 3);
    /// ```
    pub const fn iter_from(&self, index: u128) -> Walk {
        let mut walk = self.iter();
        walk.jump(index);
        walk
    }
}

impl IntoIterator for Steps {
    type Item = Step;
    type IntoIter = Walk;

    fn into_iter(self) -> Walk {
        self.iter()
    }
}

impl IntoIterator for &Steps {
    type Item = Step;
    type IntoIter = Walk;

    fn into_iter(self) -> Walk {
        self.iter()
    }
}

impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|step| writeln!(f, "{step}"))
    }
}

impl fmt::Debug for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Steps").field("len", &self.len).finish_non_exhaustive()
    }
}
