//! A tower's moves, 16 at a time: a turn of the top four plates, and then a larger plate's move.
//!
//! Every turn has the same 15 moves, on other pegs. So only the pegs need working out.

use core::ops::Range;

use super::walk::{CHUNK, Chunk, from_word, to_word};
use crate::values::{Step, Transfer};

const TOP_PLATES: u8 = CHUNK.ilog2() as u8;

/// One turn, with 0, 1 and 2 standing for its pegs from, to and remaining.
const TURN: [Step; CHUNK - 1] = {
    let tower = Transfer { plates: TOP_PLATES, from: 0, to: 1, rem: 2 };
    let mut turn = [tower.middle(); CHUNK - 1];
    let mut index = 0;
    while index < turn.len() {
        turn[index] = tower.step(index as u128);
        index += 1;
    }
    turn
};

/// Puts the moves of `top`, a turn, into all but the last place of `chunk`.
#[inline]
fn write_turn(top: Transfer, chunk: &mut Chunk) {
    // Four pegs and `% 4`, so that the compiler can see that no index is out of bounds.
    let pegs = [top.from, top.to, top.rem, top.rem];
    let peg = |role: u8| pegs[usize::from(role % 4)];
    for index in 0..TURN.len() {
        let Step { plate, from, to } = TURN[index];
        chunk[index] = to_word(Step { plate, from: peg(from), to: peg(to) });
    }
}

/// After a turn, a larger plate moves between the two pegs that the top plates are not on. Plates
/// 5, 7 and so on go one way round the circle of pegs, and plates 6, 8 and so on the other.
#[inline]
fn step_after(top: Transfer, turn: u128) -> Step {
    let beyond = turn.trailing_ones() as u8;
    let (from, to) =
        if beyond.is_multiple_of(2) { (top.from, top.rem) } else { (top.rem, top.from) };
    Step { plate: TOP_PLATES + 1 + beyond, from, to }
}

impl Transfer {
    /// Puts the whole turn that holds `index` into `chunk`, and gives the places of up to `most`
    /// moves from there on.
    #[inline]
    pub fn load(self, index: u128, most: usize, chunk: &mut Chunk) -> Range<usize> {
        let turn = index >> TOP_PLATES;
        let top = self.upper(TOP_PLATES, turn);
        write_turn(top, chunk);
        chunk[CHUNK - 1] = to_word(step_after(top, turn));

        let start = index as usize % CHUNK;
        start..CHUNK.min(start + most)
    }

    /// Folds the moves at `indices`. Only three turns differ, and unlike an iterator, which should
    /// be small, this has room to keep all three, as `Step`s that need no unpacking.
    #[inline]
    pub fn fold<B>(self, indices: Range<u128>, acc: B, mut f: impl FnMut(B, Step) -> B) -> B {
        let one_by_one = |indices: Range<u128>| indices.map(move |index| self.step(index));
        let turns = indices.start.div_ceil(CHUNK as u128)..indices.end >> TOP_PLATES;
        if turns.is_empty() {
            return one_by_one(indices).fold(acc, f);
        }
        let three = [0, 1, 2].map(|later| {
            let top = self.upper(TOP_PLATES, turns.start + later);
            let mut chunk = [0; CHUNK];
            write_turn(top, &mut chunk);
            (top, chunk.map(from_word))
        });

        let mut acc = one_by_one(indices.start..turns.start << TOP_PLATES).fold(acc, &mut f);
        for (turn, (top, chunk)) in turns.clone().zip(three.iter().cycle()) {
            acc = chunk[..CHUNK - 1].iter().fold(acc, |acc, &step| f(acc, step));
            acc = f(acc, step_after(*top, turn));
        }
        one_by_one(turns.end << TOP_PLATES..indices.end).fold(acc, f)
    }
}
