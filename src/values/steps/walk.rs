//! The run-time walker, over a list, a tower or a route.
//!
//! Finding a move by its index takes 128-bit arithmetic, or a way down a tree. So the walker does
//! that once for a chunk of 16 moves, and `next` only reads the chunk. `nth` and the like move the
//! range of indices that is left, so they walk nothing.

use core::{fmt, iter, ops::Range};

use crate::values::{Legs, Source, Step};

/// What is being walked. A route is no `Source`, which would make every `Steps` as large as one.
#[derive(Clone)]
pub enum Walked {
    Steps(Source),
    Route(Legs),
}

impl Walked {
    fn step(&mut self, index: u128) -> Step {
        match self {
            Self::Steps(source) => source.step(index),
            Self::Route(legs) => legs.step(index),
        }
    }

    /// Puts the moves from `index` on into `chunk`, at least one and at most `most`, and gives
    /// their places in it.
    #[inline]
    fn load(&mut self, index: u128, most: usize, chunk: &mut Chunk) -> Range<usize> {
        let (tower, index, most) = match self {
            Self::Steps(Source::List(slices)) => {
                let (slice, start) = slices.locate(index as usize);
                let slice = &slice[start..];
                let count = slice.len().min(most);
                for index in 0..count {
                    chunk[index % CHUNK] = to_word(slice[index]);
                }
                return 0..count;
            }
            Self::Steps(Source::Tower(tower)) => (*tower, index, most),
            Self::Route(legs) => legs.locate(index, most),
        };
        tower.load(index, most, chunk)
    }
}

pub const CHUNK: usize = 16;

/// Steps as words. A `Step` is three bytes, which the processor reads in two goes, and a `u32` in
/// one.
pub type Chunk = [u32; CHUNK];

#[inline]
pub const fn to_word(Step { plate, from, to }: Step) -> u32 {
    u32::from_le_bytes([plate, from, to, 0])
}

#[inline]
pub const fn from_word(word: u32) -> Step {
    let [plate, from, to, _] = word.to_le_bytes();
    Step { plate, from, to }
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
pub struct Walk {
    // The moves that are left are those `loaded` in `chunk`, and then those of `source` at `later`.
    chunk: Chunk,
    loaded: Range<usize>,
    source: Walked,
    later: Range<u128>,
}

impl Walk {
    #[inline]
    pub(crate) const fn new(source: Walked, indices: Range<u128>) -> Self {
        Self { chunk: [0; CHUNK], loaded: 0..0, source, later: indices }
    }

    /// The indices of the moves that are left.
    fn left(&self) -> Range<u128> {
        self.later.start - self.loaded.len() as u128..self.later.end
    }

    /// Empties the chunk, so that `later` is all that is left.
    fn unload(&mut self) -> &mut Range<u128> {
        (self.later, self.loaded) = (self.left(), 0..0);
        &mut self.later
    }

    /// Loads the next chunk, if there are moves for it.
    #[inline]
    fn reload(&mut self) -> Option<Range<usize>> {
        let most = (self.later.end - self.later.start).min(CHUNK as u128) as usize;
        if most == 0 {
            return None;
        }
        let loaded = self.source.load(self.later.start, most, &mut self.chunk);
        self.later.start += (loaded.end - loaded.start) as u128;
        Some(loaded)
    }
}

impl Iterator for Walk {
    type Item = Step;

    // A plain `#[inline]` is ignored in a program with two loops, which then make a call for each
    // move.
    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        if self.loaded.start == self.loaded.end {
            self.loaded = self.reload()?;
        }
        // `% CHUNK` changes nothing, but it saves a bounds check.
        let word = self.chunk[self.loaded.start % CHUNK];
        self.loaded.start += 1;
        Some(from_word(word))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left().size_hint()
    }

    fn count(self) -> usize {
        self.left().count()
    }

    fn nth(&mut self, n: usize) -> Option<Step> {
        if n >= self.loaded.len() {
            let later = self.unload();
            later.start = later.start.saturating_add(n as u128).min(later.end);
        } else {
            self.loaded.start += n;
        }
        self.next()
    }

    fn last(mut self) -> Option<Step> {
        self.next_back()
    }

    #[inline]
    fn fold<B, F: FnMut(B, Step) -> B>(mut self, acc: B, f: F) -> B {
        match self.source {
            Walked::Steps(Source::Tower(tower)) => tower.fold(self.left(), acc, f),
            _ => iter::from_fn(|| self.next()).fold(acc, f),
        }
    }
}

impl DoubleEndedIterator for Walk {
    fn next_back(&mut self) -> Option<Step> {
        self.nth_back(0)
    }

    fn nth_back(&mut self, n: usize) -> Option<Step> {
        let index = self.unload().nth_back(n)?;
        Some(self.source.step(index))
    }
}

impl iter::FusedIterator for Walk {}

impl fmt::Debug for Walk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Range { start, end } = self.left();
        f.debug_struct("Walk").field("left", &(end - start)).finish_non_exhaustive()
    }
}
