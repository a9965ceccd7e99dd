//! The shortest solution in closed form: any of its moves from the index alone.

use crate::values::{MAX_PEGS, MAX_PLATES, PegNames, PuzzleError, Step, ones};

/// The carrying of a whole tower from one peg to another.
#[derive(Clone, Copy, Debug)]
pub struct Transfer {
    pub plates: u8,
    pub from: u8,
    pub to: u8,
    pub rem: u8,
}

impl Transfer {
    pub const fn new(plates: u8, from: u8, to: u8, rem: u8) -> Result<Self, PuzzleError> {
        let transfer = Self { plates, from, to, rem };
        let peg = transfer.highest_peg();
        if plates > MAX_PLATES {
            Err(PuzzleError::TooManyPlates { plates })
        } else if peg >= MAX_PEGS {
            Err(PuzzleError::PegOutOfRange { peg, pegs: MAX_PEGS, names: PegNames::FromZero })
        } else if from == to || from == rem {
            Err(PuzzleError::EqualPegs { peg: from })
        } else if to == rem {
            Err(PuzzleError::EqualPegs { peg: to })
        } else {
            Ok(transfer)
        }
    }

    pub const fn highest_peg(self) -> u8 {
        let higher = if self.from > self.to { self.from } else { self.to };
        if higher > self.rem { higher } else { self.rem }
    }

    #[inline]
    pub const fn len(self) -> u128 {
        ones(self.plates)
    }

    /// The transfer that the top `plates` plates make on their `turn`, counted from 0.
    ///
    /// The top plates move as a tower, then a larger plate moves, then the top plates move again.
    /// Each such turn takes them one peg further round a circle, so only three turns differ. With
    /// one plate more or less, the circle is the other way round.
    #[inline]
    pub const fn upper(self, plates: u8, turn: u128) -> Self {
        let same_way = self.plates % 2 == plates % 2;
        let (a, b, c) =
            if same_way { (self.from, self.to, self.rem) } else { (self.from, self.rem, self.to) };
        let circle = [a, b, c, a, b];
        let at = mod_3(turn);
        Self { plates, from: circle[at], to: circle[at + 1], rem: circle[at + 2] }
    }

    /// The move of the largest plate, halfway through.
    #[inline]
    pub const fn middle(self) -> Step {
        Step { plate: self.plates, from: self.from, to: self.to }
    }

    /// The move at an `index` below `len()`. In binary, index 11 is `1 0 11`. The two trailing ones
    /// say that two plates have just made way, so plate 3 moves. The 1 above the zero says that it
    /// has moved once before.
    #[inline]
    pub const fn step(self, index: u128) -> Step {
        let smaller = index.trailing_ones();
        self.upper(smaller as u8 + 1, index >> smaller >> 1).middle()
    }

    /// Where `plate` stands once `done` moves are made.
    pub const fn peg_after(self, plate: u8, done: u128) -> u8 {
        // A plate moves halfway through each of its tower's turns.
        let half_turns = done >> (plate - 1);
        self.upper(plate, half_turns.div_ceil(2)).from
    }
}

/// `number % 3`, which on a `u128` is a slow library call. `2^64 % 3` is 1, so the halves can be
/// added.
#[inline]
const fn mod_3(number: u128) -> usize {
    let (sum, carry) = (number as u64).overflowing_add((number >> 64) as u64);
    ((sum + carry as u64) % 3) as usize
}
