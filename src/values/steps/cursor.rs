//! The one iterator behind `Walk` and `Board::route_to`.
//!
//! Finding a move by its index takes 128-bit arithmetic, or a way down a tree. So the cursor does that
//! once for a chunk of 16 moves, and `next` only reads the chunk. `nth` and the like move the range of
//! indices that is left, so they walk nothing.

use core::{fmt, iter::FusedIterator, ops::Range};

use crate::values::step::Step;

/// Moves that can be read at any index below their number.
pub trait Indexed {
    fn get(&mut self, index: u128) -> Step;

    /// Puts the moves from `index` on into `chunk`: at least one, and at most `most`, a number that
    /// both the source and the chunk have.
    fn load(&mut self, index: u128, most: usize, chunk: &mut Chunk) -> Loaded;
}

pub const CHUNK: usize = 16;

/// Packed steps. A `Step` is three bytes, which the processor reads in two goes, and a `u32` in one.
pub type Chunk = [u32; CHUNK];

/// Which places of a chunk hold moves.
pub type Loaded = Range<usize>;

#[inline]
pub const fn pack(Step { plate, from, to }: Step) -> u32 {
    u32::from_le_bytes([plate, from, to, 0])
}

#[inline]
pub const fn unpack(packed: u32) -> Step {
    let [plate, from, to, _] = packed.to_le_bytes();
    Step { plate, from, to }
}

/// The moves that are left are those `loaded` in `chunk`, and then those of `source` at `later`.
#[derive(Clone)]
pub struct Cursor<Source> {
    chunk: Chunk,
    loaded: Loaded,
    pub source: Source,
    later: Range<u128>,
}

impl<Source: Indexed> Cursor<Source> {
    #[inline]
    pub const fn new(source: Source, indices: Range<u128>) -> Self {
        Self { chunk: [0; CHUNK], loaded: 0..0, source, later: indices }
    }

    /// The indices of the moves that are left.
    pub fn left(&self) -> Range<u128> {
        self.later.start - self.loaded.len() as u128..self.later.end
    }

    /// Empties the chunk, so that `later` is all that is left.
    fn unload(&mut self) -> &mut Range<u128> {
        (self.later, self.loaded) = (self.left(), 0..0);
        &mut self.later
    }

    /// Loads the next chunk, if there are moves for it.
    #[inline]
    fn reload(&mut self) -> Option<Loaded> {
        let most = (self.later.end - self.later.start).min(CHUNK as u128) as usize;
        if most == 0 {
            return None;
        }
        let loaded = self.source.load(self.later.start, most, &mut self.chunk);
        self.later.start += (loaded.end - loaded.start) as u128;
        Some(loaded)
    }
}

impl<Source: Indexed> Iterator for Cursor<Source> {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        if self.loaded.start == self.loaded.end {
            self.loaded = self.reload()?;
        }
        // `% CHUNK` changes nothing, but it saves a bounds check.
        let packed = self.chunk[self.loaded.start % CHUNK];
        self.loaded.start += 1;
        Some(unpack(packed))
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
}

impl<Source: Indexed> DoubleEndedIterator for Cursor<Source> {
    fn next_back(&mut self) -> Option<Step> {
        self.nth_back(0)
    }

    fn nth_back(&mut self, n: usize) -> Option<Step> {
        let index = self.unload().nth_back(n)?;
        Some(self.source.get(index))
    }
}

impl<Source: Indexed> FusedIterator for Cursor<Source> {}

impl<Source: Indexed> fmt::Debug for Cursor<Source> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Range { start, end } = self.left();
        f.debug_struct("Walk").field("left", &(end - start)).finish_non_exhaustive()
    }
}
