//! A board as text: a frame of numbers, a picture, and one line.

use core::fmt;

use super::{Board, bit};
use crate::values::message::{Message, message};
use crate::values::{MAX_PLATES, PegNames};

impl Board {
    /// The board drawn with each plate to its width, over the pegs' numbers.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// let board = Board::from_pegs(&[&[3, 2], &[], &[1]])?;
    /// assert_eq!(
    ///     board.picture().to_string(),
    ///     concat!(
    ///         "   |       |       |\n",
    ///         " =====     |       |\n",
    ///         "=======    |      ===\n",
    ///         "---0-------1-------2---\n",
    ///     )
    /// );
    /// # Ok::<(), PuzzleError>(())
    /// ```
    pub fn picture(&self) -> impl fmt::Display + fmt::Debug + use<> {
        self.picture_with(PegNames::FromZero)
    }

    pub(crate) fn picture_with(&self, names: PegNames) -> impl fmt::Display + fmt::Debug + use<> {
        Picture(*self, names)
    }

    /// One line, such as `peg 0: [3], peg 1: [], peg 2: [2, 1]`.
    pub(crate) const fn message(&self, names: PegNames) -> Message {
        let mut line = message!("");
        let mut peg = 0;
        while peg < self.pegs {
            let mut stack = [0; MAX_PLATES as usize];
            let (mut height, mut plate) = (0, self.plates);
            while plate > 0 {
                if self.stack(peg) & bit(plate) != 0 {
                    stack[height] = plate;
                    height += 1;
                }
                plate -= 1;
            }
            let comma = if peg == 0 { "" } else { ", " };
            line =
                message!("{}{}peg {}: {}", line, comma, names.name(peg), stack.split_at(height).0);
            peg += 1;
        }
        line
    }

    /// Each peg's plate at one `level`, counted from 0 at the bottom.
    fn row(&self, level: u8) -> impl Iterator<Item = (u8, Option<u8>)> {
        (0..self.pegs).map(move |peg| (peg, self.plates_on(peg).nth(level.into())))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for level in (0..self.plates).rev() {
            for (peg, plate) in self.row(level) {
                let tab = if peg == 0 { "" } else { "\t" };
                match plate {
                    Some(plate) => write!(f, "{tab}{plate}")?,
                    None => write!(f, "{tab} ")?,
                }
            }
            writeln!(f)?;
        }
        // A tab stop for each peg.
        writeln!(f, "{:-<1$}", "", 8 * usize::from(self.pegs))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board {{ {} }}", self.message(PegNames::FromZero).to_str())
    }
}

struct Picture(Board, PegNames);

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(board, names) = self;
        let widest = usize::from(board.plates);
        for level in (0..board.plates).rev() {
            // Spaces are written only ahead of a mark, so that no line ends in one.
            let mut gap = 0;
            for (_, plate) in board.row(level) {
                let radius = plate.map_or(0, usize::from);
                let mark = if plate.is_some() { "" } else { "|" };
                gap += widest - radius;
                write!(f, "{:gap$}{mark:=<width$}", "", width = 2 * radius + 1)?;
                gap = widest - radius + 1;
            }
            writeln!(f)?;
        }
        for peg in 0..board.pegs {
            let joint = if peg == 0 { "" } else { "-" };
            write!(f, "{joint}{:-^width$}", names.name(peg).to_str(), width = 2 * widest + 1)?;
        }
        writeln!(f)
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // `dbg!` uses `{:#?}`, after text of its own that would push the top row aside.
        let start = if f.alternate() { "\n" } else { "" };
        write!(f, "{start}{self}")
    }
}
