//! The shortest solution in closed form: any of its moves from the index alone.

use super::{MAX_PEGS, MAX_PLATES, PuzzleError, Step, ones};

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
        if plates > MAX_PLATES {
            Err(PuzzleError::TooManyPlates { plates })
        } else if transfer.highest_peg() >= MAX_PEGS {
            Err(PuzzleError::PegOutOfRange { peg: transfer.highest_peg(), pegs: MAX_PEGS })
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
    /// Each upper tower circles the three pegs, the opposite way to the tower one plate taller.
    /// So it has only three different turns, with one move of a larger plate after each.
    #[inline]
    pub const fn upper(self, plates: u8, turn: u128) -> Self {
        let same_way = self.plates % 2 == plates % 2;
        let (a, b, c) =
            if same_way { (self.from, self.to, self.rem) } else { (self.from, self.rem, self.to) };
        let circle = [a, b, c, a, b];
        let at = (turn % 3) as usize;
        Self { plates, from: circle[at], to: circle[at + 1], rem: circle[at + 2] }
    }

    /// The move of the largest plate, halfway through.
    #[inline]
    pub const fn middle(self) -> Step {
        Step { plate: self.plates, from: self.from, to: self.to }
    }

    /// The move at an `index` below `len()`. In binary, its trailing ones count the plates that
    /// have just made way, and the bits above the next zero count the moving plate's past turns.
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
