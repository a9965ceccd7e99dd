//! The one iterator behind `Walk` and `Board::route_to`.
//!
//! Finding a move by its index takes 128-bit arithmetic, or a way down a tree. So the cursor does that
//! once for a chunk of 16 moves, and `next` only reads the chunk. Jumps are sums on the indices.

use core::{fmt, iter::FusedIterator, ops::Range};

use super::step::Step;
use super::transfer::Transfer;

/// Moves that can be read at any index below their number.
pub trait Indexed {
    fn get(&mut self, index: u128) -> Step;

    /// Puts the moves from `index` on into `chunk`: at least one, and at most `most`.
    fn load(&mut self, index: u128, most: u128, chunk: &mut Chunk) -> Loaded;
}

/// A turn of this many plates, and the larger plate's move after it, fill a chunk.
const CHUNK_PLATES: u8 = 4;
const CHUNK: usize = 1 << CHUNK_PLATES;

/// Steps of four bytes each, since one of three takes two loads.
pub type Chunk = [u32; CHUNK];

/// Which places of a chunk hold moves.
pub type Loaded = Range<usize>;

#[inline]
pub const fn pack(Step { plate, from, to }: Step) -> u32 {
    u32::from_le_bytes([plate, from, to, 0])
}

#[inline]
const fn unpack(packed: u32) -> Step {
    let [plate, from, to, _] = packed.to_le_bytes();
    Step { plate, from, to }
}

/// The moves that are left are those `loaded` in `chunk`, and then those of `source` at `later`.
#[derive(Clone)]
pub struct Cursor<Source> {
    chunk: Chunk,
    loaded: Loaded,
    source: Source,
    later: Range<u128>,
}

impl<Source: Indexed> Cursor<Source> {
    #[inline]
    pub const fn new(source: Source, indices: Range<u128>) -> Self {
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
    fn reload(&mut self) -> Option<Loaded> {
        let Range { start, end } = self.later;
        if start == end {
            return None;
        }
        let loaded = self.source.load(start, end - start, &mut self.chunk);
        self.later.start += (loaded.end - loaded.start) as u128;
        Some(loaded)
    }
}

impl<Source: Indexed> Iterator for Cursor<Source> {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        if self.loaded.start == self.loaded.end {
            self.loaded = self.reload()?;
        }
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

    #[inline]
    fn fold<B, F: FnMut(B, Step) -> B>(mut self, mut acc: B, mut f: F) -> B {
        let mut take = |acc, &packed: &u32| f(acc, unpack(packed));
        self.unload();
        while let Some(loaded) = self.reload() {
            // The same either way, but a loop of fixed length can be unrolled.
            acc = if loaded == (0..CHUNK) {
                self.chunk.iter().fold(acc, &mut take)
            } else {
                self.chunk[loaded].iter().fold(acc, &mut take)
            };
        }
        acc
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

/// One turn of the top plates, with 0, 1 and 2 standing for its pegs from, to and remaining.
const TURN: [Step; CHUNK - 1] = {
    let tower = Transfer { plates: CHUNK_PLATES, from: 0, to: 1, rem: 2 };
    let (mut turn, mut index) = ([tower.middle(); CHUNK - 1], 0);
    while index < turn.len() {
        turn[index] = tower.step(index as u128);
        index += 1;
    }
    turn
};

impl Indexed for Transfer {
    fn get(&mut self, index: u128) -> Step {
        self.step(index)
    }

    #[inline]
    fn load(&mut self, index: u128, most: u128, chunk: &mut Chunk) -> Loaded {
        let turn = index >> CHUNK_PLATES;
        let Transfer { from, to, rem, .. } = self.upper(CHUNK_PLATES, turn);
        let pegs = [from, to, rem, rem];
        for (packed, step) in chunk.iter_mut().zip(&TURN) {
            let (from, to) = (pegs[usize::from(step.from % 4)], pegs[usize::from(step.to % 4)]);
            *packed = pack(Step { plate: step.plate, from, to });
        }

        // A larger plate then moves between the two pegs that the top plates are not on. Plates 5, 7
        // and so on go one way round the circle of pegs, and plates 6, 8 and so on the other.
        let beyond = turn.trailing_ones() as u8;
        let (from, to) = if beyond.is_multiple_of(2) { (from, rem) } else { (rem, from) };
        chunk[CHUNK - 1] = pack(Step { plate: CHUNK_PLATES + 1 + beyond, from, to });

        let start = index as usize % CHUNK;
        start..start + most.min((CHUNK - start) as u128) as usize
    }
}
