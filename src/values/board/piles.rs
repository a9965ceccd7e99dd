//! A board in the form that is quickest to play on, for a judge with millions of moves to make.

use super::{Board, bit};
use crate::values::MAX_PEGS;

/// Each peg's plates as a linked list. With plate 1 on plate 3 on peg 0, `top[0]` is 1, `below[1]`
/// is 3, and `below[3]` is `FLOOR`.
pub struct Piles {
    top: [u8; MAX_PEGS as usize],
    /// It has a place for every `u8`, which saves a bounds check.
    below: [u8; 256],
}

/// What every pile stands on. As it is larger than any plate, all can land on it, and it can land
/// on none.
const FLOOR: u8 = u8::MAX;

impl Piles {
    pub const fn of(board: &Board) -> Self {
        let mut piles = Self { top: [FLOOR; MAX_PEGS as usize], below: [FLOOR; 256] };
        let mut plate = board.plates;
        while let Some(peg) = board.peg_of(plate) {
            (piles.below[plate as usize], piles.top[peg as usize]) =
                (piles.top[peg as usize], plate);
            plate -= 1;
        }
        piles
    }

    /// `start`, which these piles were made of, with the plates where they are now.
    pub const fn board(&self, start: &Board) -> Board {
        let mut stacks = [0; MAX_PEGS as usize];
        let mut peg = 0;
        while peg < stacks.len() {
            let mut plate = self.top[peg];
            while plate != FLOOR {
                stacks[peg] |= bit(plate);
                plate = self.below[plate as usize];
            }
            peg += 1;
        }
        Board { stacks, ..*start }
    }

    /// `Board::apply` with no reason given, between pegs that exist.
    #[inline]
    pub const fn try_move(&mut self, plate: Option<u8>, from: u8, to: u8) -> bool {
        let taken = self.top[from as usize];
        if taken >= self.top[to as usize] || matches!(plate, Some(plate) if plate != taken) {
            return false;
        }
        self.carry(taken, from, to);
        true
    }

    /// Moves `plate`, and all that lies on it, in one go.
    #[inline]
    pub const fn carry(&mut self, plate: u8, from: u8, to: u8) {
        let (taken, covered) = (self.top[from as usize], self.top[to as usize]);
        self.top[from as usize] = self.below[plate as usize];
        (self.below[plate as usize], self.top[to as usize]) = (covered, taken);
    }
}
