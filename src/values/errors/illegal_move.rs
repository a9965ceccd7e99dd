//! What can be wrong with a move, and the words for it.

use core::{error::Error, fmt};

use super::message::{Message, Phrase, message};
use crate::values::{PegNames, Unchecked};

/// The rule that a move breaks. [`Board::apply`](crate::Board::apply) checks them in this order.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// let error = Board::new(2, 0)?.apply(Step { plate: 2, from: 0, to: 2 }).unwrap_err();
/// assert!(matches!(error, IllegalMove::NotOnTop { top: 1, .. }));
/// assert_eq!(error.to_string(), "another plate is on top: peg 0 offers plate 1, not plate 2");
/// # Ok::<(), PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence names its fields")]
pub enum IllegalMove {
    /// `peg` is not one of the board's `pegs`.
    #[non_exhaustive]
    NoSuchPeg { peg: u8, pegs: u8 },
    /// The move starts and ends on `peg`.
    #[non_exhaustive]
    GoesNowhere { peg: u8 },
    /// The move starts on `peg`, which holds no plate.
    #[non_exhaustive]
    EmptyPeg { peg: u8 },
    /// The move names `plate`, but the `top` of its `peg` is another.
    #[non_exhaustive]
    NotOnTop { plate: u8, top: u8, peg: u8 },
    /// `plate` would lie on the `smaller` plate.
    #[non_exhaustive]
    OntoSmaller { plate: u8, smaller: u8 },
}

impl IllegalMove {
    pub(crate) const fn message(self, names: PegNames) -> Message {
        match self {
            Self::NoSuchPeg { peg, pegs } => no_such_peg(names.name(peg), pegs, names),
            Self::GoesNowhere { peg } => message!(
                "it goes nowhere: its two pegs must differ, but both are peg {}",
                names.name(peg)
            ),
            Self::EmptyPeg { peg } => {
                message!("the peg is empty: peg {} has no plate to take", names.name(peg))
            }
            Self::NotOnTop { plate, top, peg } => {
                not_on_top(Unchecked::new(plate as u128), top, names.name(peg))
            }
            Self::OntoSmaller { plate, smaller } => {
                message!("it would lie on a smaller plate: plate {} on plate {}", plate, smaller)
            }
        }
    }
}

// A verdict words these two itself, as its move may hold numbers that fit no `IllegalMove`.

pub const fn no_such_peg(peg: Phrase, pegs: u8, names: PegNames) -> Message {
    message!("no such peg: {}", names.no_such_peg(peg, pegs))
}

pub const fn not_on_top(plate: Unchecked, top: u8, peg: Phrase) -> Message {
    message!(
        "another plate is on top: peg {} offers plate {}, not plate {}",
        peg,
        top,
        plate.quote()
    )
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.message(PegNames::FromZero).to_str())
    }
}

impl Error for IllegalMove {}
