//! Plates on pegs, and the rules of a move: the one judge for values, const or not.

mod draw;
mod route;
mod setup;

use super::{IllegalMove, MAX_PEGS, Step, ones};

/// Up to 128 plates on up to 8 pegs, always in a legal position.
///
/// `Display` is a frame of plate numbers, a row for each plate and a tab between pegs, over a rule.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// let mut board = Board::new(3, 0)?;
/// for step in MoveTower::<U3>::STEPS {
///     board.apply(step)?;
/// }
/// assert!(board.is_solved(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// Each peg's plates as a bit set, plate 1 lowest. The rules leave them only one order.
    stacks: [u128; MAX_PEGS as usize],
    plates: u8,
    pegs: u8,
}

const fn bit(plate: u8) -> u128 {
    1 << (plate - 1)
}

impl Board {
    /// Makes a move.
    ///
    /// # Errors
    ///
    /// The rule that the move breaks. The board is then unchanged.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// let mut board = Board::new(2, 0)?;
    /// assert!(board.apply(Step { plate: 1, from: 0, to: 1 }).is_ok());
    /// assert!(board.apply(Step { plate: 2, from: 0, to: 1 }).is_err());
    /// # Ok::<(), PuzzleError>(())
    /// ```
    pub const fn apply(&mut self, step: Step) -> Result<(), IllegalMove> {
        let Step { plate, from, to } = step;
        if from >= self.pegs || to >= self.pegs {
            let peg = if from >= self.pegs { from } else { to };
            return Err(IllegalMove::NoSuchPeg { peg, pegs: self.pegs });
        }
        if from == to {
            return Err(IllegalMove::GoesNowhere { peg: from });
        }
        match (self.top(from), self.top(to)) {
            (None, _) => Err(IllegalMove::EmptyPeg { peg: from }),
            (Some(top), _) if top != plate => Err(IllegalMove::NotOnTop { plate, top, peg: from }),
            (_, Some(smaller)) if smaller < plate => {
                Err(IllegalMove::OntoSmaller { plate, smaller })
            }
            _ => {
                self.stacks[from as usize] ^= bit(plate);
                self.stacks[to as usize] ^= bit(plate);
                Ok(())
            }
        }
    }

    /// Whether every plate is on `peg`. False for a peg that the board lacks.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// assert!(Board::new(3, 2)?.is_solved(2));
    /// # Ok::<(), PuzzleError>(())
    /// ```
    pub const fn is_solved(&self, peg: u8) -> bool {
        peg < self.pegs && self.stack(peg) == ones(self.plates)
    }

    /// The plates on `peg`, from the bottom up. A peg that the board lacks has none.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// assert!(Board::new(3, 0)?.plates_on(0).eq([3, 2, 1]));
    /// # Ok::<(), PuzzleError>(())
    /// ```
    pub fn plates_on(&self, peg: u8) -> impl DoubleEndedIterator<Item = u8> + Clone + use<> {
        let stack = self.stack(peg);
        (1..=self.plates).rev().filter(move |&plate| stack & bit(plate) != 0)
    }

    /// Puts plates 1 to `plates` on `peg`, as a legal transfer of them would.
    pub(crate) const fn gather(&mut self, plates: u8, peg: u8) {
        let mut other = 0;
        while other < self.stacks.len() {
            self.stacks[other] &= !ones(plates);
            other += 1;
        }
        self.stacks[peg as usize] |= ones(plates);
    }

    const fn stack(&self, peg: u8) -> u128 {
        if peg < self.pegs { self.stacks[peg as usize] } else { 0 }
    }

    const fn top(&self, peg: u8) -> Option<u8> {
        match self.stacks[peg as usize] {
            0 => None,
            stack => Some(stack.trailing_zeros() as u8 + 1),
        }
    }
}
