//! The ways to make a board, each of which refuses a position that can't exist.

use super::{Board, bit};
use crate::values::{MAX_PEGS, MAX_PLATES, PegNames, PuzzleError, Transfer, const_try, ones};

impl Board {
    /// A tower of `plates` plates on `peg`, one of three.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// assert_eq!(Board::new(2, 1), Board::from_pegs(&[&[], &[2, 1], &[]]));
    /// ```
    ///
    /// # Errors
    ///
    /// More than 128 plates, or a peg above 2.
    pub const fn new(plates: u8, peg: u8) -> Result<Self, PuzzleError> {
        Self::with_pegs(plates, peg, 3)
    }

    /// A tower of `plates` plates on `peg`, one of `pegs`.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// assert!(Board::with_pegs(6, 3, 4)?.is_solved(3));
    /// # Ok::<(), PuzzleError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// More than 128 plates, no pegs or more than 8, or a `peg` that is not among them.
    pub const fn with_pegs(plates: u8, peg: u8, pegs: u8) -> Result<Self, PuzzleError> {
        let mut board = const_try!(Self::empty(pegs as usize));
        if plates > MAX_PLATES {
            return Err(PuzzleError::TooManyPlates { plates });
        }
        if peg >= pegs {
            return Err(PuzzleError::PegOutOfRange { peg, pegs, names: PegNames::FromZero });
        }
        (board.plates, board.stacks[peg as usize]) = (plates, ones(plates));
        Ok(board)
    }

    /// Any position: a slice for each peg, from the bottom up.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// assert!(Board::from_pegs(&[&[3], &[], &[2, 1]]).is_ok());
    /// assert!(Board::from_pegs(&[&[3], &[], &[1, 2]]).is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// No pegs or more than 8; a plate that is out of range, repeated, missing or on a smaller one.
    pub const fn from_pegs(pegs: &[&[u8]]) -> Result<Self, PuzzleError> {
        let mut board = const_try!(Self::empty(pegs.len()));
        let mut seen = 0;
        let mut peg = 0;
        while peg < board.pegs {
            let mut stack = pegs[peg as usize];
            while let [plate, ref above @ ..] = *stack {
                if plate == 0 || plate > MAX_PLATES {
                    return Err(PuzzleError::PlateOutOfRange { plate });
                }
                if seen & bit(plate) != 0 {
                    return Err(PuzzleError::PlateTwice { plate });
                }
                if let Some(smaller) = board.top(peg)
                    && smaller < plate
                {
                    return Err(PuzzleError::LargerOnSmaller { plate, smaller });
                }
                board.stacks[peg as usize] |= bit(plate);
                seen |= bit(plate);
                stack = above;
            }
            peg += 1;
        }
        board.plates = seen.trailing_ones() as u8;
        if seen.count_ones() > seen.trailing_ones() {
            return Err(PuzzleError::PlateMissing { plate: board.plates + 1 });
        }
        Ok(board)
    }

    /// The board `k` moves into [`solve`](crate::solve), found without walking. Its pegs go up to
    /// the highest one named, so there are at least three.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// let halfway = Board::after(64, 0, 2, 1, 1 << 63)?;
    /// assert!(halfway.plates_on(2).eq([64]));
    /// # Ok::<(), PuzzleError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of `solve`, and a `k` greater than the number of moves.
    pub const fn after(
        plates: u8,
        from: u8,
        to: u8,
        rem: u8,
        k: u128,
    ) -> Result<Self, PuzzleError> {
        let tower = const_try!(Transfer::new(plates, from, to, rem));
        if k > tower.len() {
            return Err(PuzzleError::IndexOutOfRange { index: k, moves: tower.len() });
        }
        let mut board = const_try!(Self::empty(tower.highest_peg() as usize + 1));
        while board.plates < plates {
            board.plates += 1;
            board.stacks[tower.peg_after(board.plates, k) as usize] |= bit(board.plates);
        }
        Ok(board)
    }

    const fn empty(pegs: usize) -> Result<Self, PuzzleError> {
        if pegs == 0 || pegs > MAX_PEGS as usize {
            return Err(PuzzleError::PegCountOutOfRange { pegs });
        }
        Ok(Self { stacks: [0; MAX_PEGS as usize], plates: 0, pegs: pegs as u8 })
    }

    /// A board from three bit sets that are known to share plates 1 to n between them.
    pub(crate) const fn from_stacks(a: u128, b: u128, c: u128) -> Self {
        Self { stacks: [a, b, c, 0, 0, 0, 0, 0], plates: (a | b | c).count_ones() as u8, pegs: 3 }
    }
}
