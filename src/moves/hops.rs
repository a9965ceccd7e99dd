//! Machinery: skip it if you came for the recursions. It is the iterator of `Sequence::hops`, over
//! the same moves that an assertion reads.
//!
//! Nothing here is generic, as a generic function would have the whole list in its name, and in
//! debug info.

use core::{fmt, iter, ops::Range};

use super::Audited;
use crate::values::Hop;
use crate::values::message::{Message, require};

/// The iterator of [`Sequence::hops`](crate::Sequence::hops): each move as a [`Hop`], from either
/// end. It is the same type for every list and tower.
///
/// `nth`, `nth_back`, `last` and `count` jump instead of walking. As with [`Walk`](crate::Walk),
/// its length may not fit a `usize`: it is no `ExactSizeIterator`, and `count` then panics.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// struct Replay {
///     left: Hops,
/// }
///
/// let mut replay = Replay { left: <list![(U0, U1), (U1, U2)]>::hops() };
/// assert_eq!(replay.left.next(), Some(Hop { plate: None, from: 0, to: 1 }));
/// assert_eq!(replay.left.count(), 1);
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Hops {
    moves: Audited,
    /// The indices of the moves that are left.
    left: Range<u128>,
}

impl Hops {
    pub(super) const fn new(len: u128, moves: Result<Audited, Message>) -> Self {
        Self { moves: require(moves), left: 0..len }
    }

    #[inline]
    fn hop(&self, index: u128) -> Hop {
        match self.moves {
            Audited::Steps(steps) => steps.source.step(index).into(),
            Audited::Hops(hops) => *hops.get(index as usize),
        }
    }
}

impl Iterator for Hops {
    type Item = Hop;

    #[inline]
    fn next(&mut self) -> Option<Hop> {
        self.left.next().map(|index| self.hop(index))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }

    fn count(self) -> usize {
        self.left.count()
    }

    fn nth(&mut self, n: usize) -> Option<Hop> {
        self.left.nth(n).map(|index| self.hop(index))
    }

    fn last(mut self) -> Option<Hop> {
        self.next_back()
    }
}

impl DoubleEndedIterator for Hops {
    fn next_back(&mut self) -> Option<Hop> {
        self.nth_back(0)
    }

    fn nth_back(&mut self, n: usize) -> Option<Hop> {
        self.left.nth_back(n).map(|index| self.hop(index))
    }
}

impl iter::FusedIterator for Hops {}

/// A tower may have too many moves to list.
const MOST_SHOWN: usize = 8;

impl fmt::Debug for Hops {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut list, mut hops) = (f.debug_list(), self.clone());
        list.entries(hops.by_ref().take(MOST_SHOWN));
        if hops.left.is_empty() { list.finish() } else { list.finish_non_exhaustive() }
    }
}
