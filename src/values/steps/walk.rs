//! The run-time walker.

use core::{fmt, iter::FusedIterator, ops::Range};

use super::cursor::{CHUNK, Chunk, Cursor, Indexed, Loaded, pack};
use super::slices::Runs;
use super::transfer::Transfer;
use crate::values::step::Step;

/// Where a sequence's moves come from.
#[derive(Clone, Copy)]
pub enum Source {
    List(Runs),
    Tower(Transfer),
}

impl Source {
    /// The move at an `index` that is in range.
    pub const fn step(&self, index: u128) -> Step {
        match self {
            Self::List(runs) => runs.run_from(index as usize)[0],
            Self::Tower(tower) => tower.step(index),
        }
    }
}

impl Indexed for Source {
    fn get(&mut self, index: u128) -> Step {
        self.step(index)
    }

    #[inline]
    fn load(&mut self, index: u128, most: usize, chunk: &mut Chunk) -> Loaded {
        match self {
            Self::List(runs) => {
                let run = runs.run_from(index as usize);
                let count = run.len().min(most);
                for index in 0..count {
                    chunk[index % CHUNK] = pack(run[index]);
                }
                0..count
            }
            Self::Tower(tower) => tower.load(index, most, chunk),
        }
    }
}

/// The iterator over [`Steps`](crate::Steps), from either end.
///
/// `nth`, `nth_back`, `last` and `count` jump instead of walking. As with `Range<u128>`, its length
/// may not fit a `usize`: it is no `ExactSizeIterator`, and `count` then panics.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// let walk: Walk = Tower::<U64>::STEPS.iter();
/// assert_eq!(walk.rev().nth(1), Some(Step { plate: 2, from: 0, to: 2 }));
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Walk(Cursor<Source>);

impl Walk {
    #[inline]
    pub(super) const fn new(source: Source, indices: Range<u128>) -> Self {
        Self(Cursor::new(source, indices))
    }
}

impl Iterator for Walk {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }

    fn count(self) -> usize {
        self.0.count()
    }

    fn nth(&mut self, n: usize) -> Option<Step> {
        self.0.nth(n)
    }

    fn last(self) -> Option<Step> {
        self.0.last()
    }

    #[inline]
    fn fold<B, F: FnMut(B, Step) -> B>(self, acc: B, f: F) -> B {
        match self.0.source {
            Source::Tower(tower) => tower.fold(self.0.left(), acc, f),
            Source::List(_) => self.0.fold(acc, f),
        }
    }
}

impl DoubleEndedIterator for Walk {
    fn next_back(&mut self) -> Option<Step> {
        self.0.next_back()
    }

    fn nth_back(&mut self, n: usize) -> Option<Step> {
        self.0.nth_back(n)
    }
}

impl FusedIterator for Walk {}

impl fmt::Debug for Walk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
