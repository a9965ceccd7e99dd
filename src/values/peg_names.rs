//! How a solver's author counts and names the pegs.

use crate::values::message::{Message, Phrase, as_str, message, out_of_range};
use crate::values::{Board, PuzzleError, Unchecked};

/// How pegs are counted in an answer, and shown in a verdict. A [`Board`] always counts
/// its own from 0.
///
/// ```
/// # use type_hanoi::prelude::*;
/// let verdict = Puzzle::between(1, 0, 2, PegNames::Letters)?.judge([('B', 'C')]);
/// let line = verdict.to_string();
/// assert!(line.ends_with("`(B => C)`: the peg is empty: peg B has no plate to take"));
/// # Ok::<(), PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PegNames {
    /// 0, 1, 2.
    #[default]
    FromZero,
    /// 1, 2, 3: in moves, in `from` and `to`, in `Rules::Only`, and in messages.
    FromOne,
    /// A, B, C. A move may give a peg as a `char`. Numbers count from 0, and are shown as letters,
    /// as far as Z.
    Letters,
}

impl PegNames {
    /// The number that the author writes for the first peg.
    #[inline]
    pub(crate) const fn first(self) -> u8 {
        matches!(self, Self::FromOne) as u8
    }

    /// A board's number for the peg that a move gave. It is 8 or more if no board has that peg.
    pub(crate) const fn index(self, given: Unchecked) -> u8 {
        match self.number(given) {
            number @ 0..=255 => (number as u8).wrapping_sub(self.first()),
            _ => u8::MAX,
        }
    }

    /// The author's own number for the peg that a move gave, or `u128::MAX` if they have none.
    #[inline]
    pub(crate) const fn number(self, given: Unchecked) -> u128 {
        match if let Self::Letters = self { given.unlettered() } else { given } {
            Unchecked::Integer { negative: false, size } => size,
            _ => u128::MAX,
        }
    }

    /// A tower on the peg that the author calls `peg`.
    pub(crate) const fn tower(self, plates: u8, peg: u8, pegs: u8) -> Result<Board, PuzzleError> {
        match Board::with_pegs(plates, peg.wrapping_sub(self.first()), pegs) {
            Err(PuzzleError::PegOutOfRange { .. }) => {
                Err(PuzzleError::PegOutOfRange { peg, pegs, names: self })
            }
            board => board,
        }
    }

    /// A number that the author wrote, as a message shows it.
    pub(crate) const fn label(self, number: u8) -> Phrase {
        match (self, number) {
            (Self::Letters, 0..26) => message!("{}", as_str(&[b'A' + number])),
            _ => message!("{}", number),
        }
    }

    /// Whatever a move gave for a peg, as a message shows it.
    pub(crate) const fn quote(self, given: Unchecked) -> Phrase {
        match self.number(given) {
            number @ 0..=255 => self.label(number as u8),
            _ => given.quote(),
        }
    }

    /// A board's peg, as a message shows it.
    pub(crate) const fn name(self, peg: u8) -> Phrase {
        self.label(peg.wrapping_add(self.first()))
    }

    /// Why `peg`, as a message shows it, is not one of `pegs`.
    pub(crate) const fn no_such_peg(self, peg: Phrase, pegs: u8) -> Message {
        out_of_range!("peg", peg, self.name(0), self.name(pegs - 1))
    }
}
