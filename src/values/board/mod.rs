//! Plates on pegs, and the rules of a move, for const and run-time code alike.

mod draw;
mod listed;
mod route;
mod setup;

pub use route::Legs;

use core::fmt::Debug;

use self::listed::Listed;
use crate::values::{IllegalMove, MAX_PEGS, Step, const_try, ones};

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
    /// ```
    /// # use type_hanoi::prelude::*;
    /// let mut board = Board::new(2, 0)?;
    /// assert!(board.apply(Step { plate: 1, from: 0, to: 1 }).is_ok());
    /// assert!(board.apply(Step { plate: 2, from: 0, to: 1 }).is_err());
    /// # Ok::<(), PuzzleError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The rule that the move breaks. The board is then unchanged.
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

    /// Moves the top plate of peg `from` to peg `to`, and gives the step that it made.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// let mut board = Board::new(2, 0)?;
    /// assert_eq!(board.move_top(0, 2), Ok(Step { plate: 1, from: 0, to: 2 }));
    /// # Ok::<(), PuzzleError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`apply`](Self::apply).
    pub const fn move_top(&mut self, from: u8, to: u8) -> Result<Step, IllegalMove> {
        // With no top plate, `apply` refuses the move before it looks at the plate.
        let plate = if let Some(top) = self.top(from) { top } else { 0 };
        let step = Step { plate, from, to };
        const_try!(self.apply(step));
        Ok(step)
    }

    /// Every move that [`apply`](Self::apply) would take, ordered by `from` and then by `to`.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// let board = Board::from_pegs(&[&[2], &[], &[1]])?;
    /// assert!(board.legal_moves().map(|step| (step.from, step.to)).eq([(0, 1), (2, 0), (2, 1)]));
    /// # Ok::<(), PuzzleError>(())
    /// ```
    pub fn legal_moves(&self) -> impl Iterator<Item = Step> + Clone + Debug + use<> {
        let (board, pegs) = (*self, self.pegs);
        let pairs = (0..pegs).flat_map(move |from| (0..pegs).map(move |to| (from, to)));
        Listed(pairs.filter_map(move |(from, to)| { board }.move_top(from, to).ok()))
    }

    /// The number of plates.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// assert_eq!(Start::<U5>::BOARD.plates(), 5);
    /// ```
    pub const fn plates(&self) -> u8 {
        self.plates
    }

    /// The number of pegs.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// assert_eq!(Start::<U5>::BOARD.pegs(), 3);
    /// ```
    pub const fn pegs(&self) -> u8 {
        self.pegs
    }

    /// The top plate of `peg`. `None` for an empty peg, or one that the board lacks.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// let board = Start::<U5>::BOARD;
    /// assert_eq!([board.top(0), board.top(1)], [Some(1), None]);
    /// ```
    pub const fn top(&self, peg: u8) -> Option<u8> {
        match self.stack(peg) {
            0 => None,
            stack => Some(stack.trailing_zeros() as u8 + 1),
        }
    }

    /// The peg that `plate` is on. `None` for a plate that the board lacks.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// let board = Start::<U5, U2>::BOARD;
    /// assert_eq!([board.peg_of(5), board.peg_of(6)], [Some(2), None]);
    /// ```
    pub const fn peg_of(&self, plate: u8) -> Option<u8> {
        if plate == 0 || plate > self.plates {
            return None;
        }
        let mut peg = 0;
        while self.stack(peg) & bit(plate) == 0 {
            peg += 1;
        }
        Some(peg)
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
    pub fn plates_on(
        &self,
        peg: u8,
    ) -> impl DoubleEndedIterator<Item = u8> + Clone + Debug + use<> {
        let stack = self.stack(peg);
        Listed((1..=self.plates).rev().filter(move |&plate| stack & bit(plate) != 0))
    }

    /// The peg that holds every plate, if there are plates and one does.
    pub(crate) const fn tower_peg(&self) -> Option<u8> {
        match self.peg_of(1) {
            Some(peg) if self.is_solved(peg) => Some(peg),
            _ => None,
        }
    }

    /// `==` for const code.
    pub(crate) const fn equals(&self, other: &Self) -> bool {
        let mut peg = 0;
        while peg < self.pegs && self.stacks[peg as usize] == other.stacks[peg as usize] {
            peg += 1;
        }
        peg == self.pegs && self.pegs == other.pegs
    }

    /// Adds to `peg` each of `plates`, a bit set, or takes it away. It checks no rule.
    pub(crate) const fn toggle(&mut self, peg: u8, plates: u128) {
        self.stacks[peg as usize] ^= plates;
    }

    /// The plates on `peg`, as a bit set.
    pub(crate) const fn stack(&self, peg: u8) -> u128 {
        if peg < self.pegs { self.stacks[peg as usize] } else { 0 }
    }
}
