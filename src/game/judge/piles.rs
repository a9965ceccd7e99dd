//! A game in the form that is quickest to play, for a judge with millions of moves to make.
//!
//! A `Board` keeps each peg in a `u128`, which takes two of every instruction. Here the 63 smallest
//! plates, which make nearly every move, are in a `u64`. The others wait on a board.

use core::array;

use super::{Puzzle, WideHop};
use crate::values::{Board, PegNames, Step, ones};

/// Pegs are kept under their author's own numbers, which go up to 8. A power of two makes the check
/// of both pegs one comparison.
const NUMBERS: usize = 16;

const SMALL_PLATES: u8 = 63;

/// What every pile stands on. As it is larger than any plate, all can land on it. As every pile has
/// it, it can land on none.
const FLOOR: u64 = 1 << SMALL_PLATES;

pub struct Piles {
    /// Each peg's small plates as a bit set, plate 1 lowest.
    small: [u64; NUMBERS],
    /// The start without its small plates, and then as the others move.
    large: Board,
    allowed: [[bool; NUMBERS]; NUMBERS],
    first: u8,
}

impl Piles {
    pub fn of(&Puzzle { start, links, names, .. }: &Puzzle) -> Self {
        let first = names.first();
        let peg = |number: usize| (number as u8).wrapping_sub(first);
        let small = array::from_fn(|number| start.stack(peg(number)) as u64 | FLOOR);
        let allowed = array::from_fn(|from| array::from_fn(|to| links.has(peg(from), peg(to))));
        let mut large = start;
        (0..start.pegs()).for_each(|peg| large.toggle(peg, start.stack(peg) & ones(SMALL_PLATES)));
        Self { small, large, allowed, first }
    }

    pub fn board(&self) -> Board {
        let mut board = self.large;
        for peg in 0..board.pegs() {
            board.toggle(peg, (self.small[usize::from(peg + self.first)] ^ FLOOR).into());
        }
        board
    }

    /// Makes a move if it is legal. Only the verdict asks which rule it broke.
    #[inline]
    pub fn try_move(&mut self, hop: &WideHop, names: PegNames) -> bool {
        let (from, to) = (names.number(hop.from), names.number(hop.to));
        if from | to >= NUMBERS as u128 || !self.allowed[from as usize][to as usize] {
            return false;
        }
        let (from, to) = (from as usize, to as usize);
        let plate = hop.plate.map(|plate| plate.byte().unwrap_or(0));
        let (source, target) = (self.small[from], self.small[to]);
        // With plates 3 and 5, `source` is 10100, and `source - 1` is 10011. They differ in 00111,
        // which is the top plate and all that are smaller.
        let up_to_the_top = source ^ (source - 1);
        if target & up_to_the_top != 0 {
            return self.try_large_move(plate, from, to);
        }
        if plate.is_some_and(|plate| u32::from(plate) != source.trailing_zeros() + 1) {
            return false;
        }
        let left = source & (source - 1);
        (self.small[from], self.small[to]) = (left, target | (source ^ left));
        true
    }

    /// No small plate can make this move. A large one may, if no small one is in its way.
    #[cold]
    fn try_large_move(&mut self, plate: Option<u8>, from: usize, to: usize) -> bool {
        let is_clear = self.small[from] == FLOOR && self.small[to] == FLOOR;
        let (from, to) = (from as u8 - self.first, to as u8 - self.first);
        let plate = plate.or(self.large.top(from));
        is_clear && plate.is_some_and(|plate| self.large.apply(Step { plate, from, to }).is_ok())
    }
}
