//! What can be wrong with a puzzle, and the words for it.

use core::{error::Error, fmt};

use super::message::{Message, Phrase, counted, message, out_of_range};
use crate::values::{Excerpt, MAX_PEGS, MAX_PLATES, PegNames};

/// Why a puzzle can't be set up, a question about it has no answer, or text is no move.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// let error = solve(3, 0, 0, 1).unwrap_err();
/// assert!(matches!(error, PuzzleError::EqualPegs { peg: 0, .. }));
/// assert_eq!(error.to_string(), "the three pegs must differ, but peg 0 is named more than once");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence names its fields")]
pub enum PuzzleError {
    /// There are more than 128 `plates`.
    #[non_exhaustive]
    TooManyPlates { plates: u8 },
    /// The number of `pegs` is not from 1 to 8.
    #[non_exhaustive]
    PegCountOutOfRange { pegs: usize },
    /// `peg` is not one of the first `pegs`.
    #[non_exhaustive]
    PegOutOfRange {
        peg: u8,
        pegs: u8,
        #[doc(hidden)]
        names: PegNames,
    },
    /// `peg` is given two of the roles from, to and remaining.
    #[non_exhaustive]
    EqualPegs { peg: u8 },
    /// `plate` is not from 1 to 128.
    #[non_exhaustive]
    PlateOutOfRange { plate: u8 },
    /// A position holds `plate` twice.
    #[non_exhaustive]
    PlateTwice { plate: u8 },
    /// A position lacks `plate`, but holds a larger one.
    #[non_exhaustive]
    PlateMissing { plate: u8 },
    /// A position has `plate` lying on the `smaller` plate.
    #[non_exhaustive]
    LargerOnSmaller { plate: u8, smaller: u8 },
    /// `index` is more than the solution's number of `moves`.
    #[non_exhaustive]
    IndexOutOfRange { index: u128, moves: u128 },
    /// A route's two ends, `here` and `goal`, have different numbers of plates.
    #[non_exhaustive]
    PlateCountsDiffer { here: u8, goal: u8 },
    /// One end of a route has a number of `pegs` other than three.
    #[non_exhaustive]
    NotThreePegs { pegs: u8 },
    /// A tower is to go from `peg` to the same peg.
    #[non_exhaustive]
    AlreadyThere {
        peg: u8,
        #[doc(hidden)]
        names: PegNames,
    },
    /// The rules name `peg`, which is not one of the first `pegs`.
    #[non_exhaustive]
    RulesNameNoSuchPeg {
        peg: u8,
        pegs: u8,
        #[doc(hidden)]
        names: PegNames,
    },
    /// Under the rules, no moves lead `from` one peg `to` another.
    #[non_exhaustive]
    PegOutOfReach {
        from: u8,
        to: u8,
        #[doc(hidden)]
        names: PegNames,
    },
    /// The fewest moves are not known for this number of `pegs`, under these rules or between these
    /// boards.
    #[non_exhaustive]
    FewestNotKnown {
        pegs: u8,
        #[doc(hidden)]
        between_towers: bool,
    },
    /// This many `plates` take more moves than a `u128` counts.
    #[non_exhaustive]
    TooManyMoves { plates: u8 },
    /// Text that should be a move lacks what is `expected` at a `column`, counted in characters
    /// from 1.
    #[non_exhaustive]
    NotAMove {
        expected: &'static str,
        column: usize,
        #[doc(hidden)]
        found: Excerpt,
    },
    /// A puzzle's start and goal, in that order, have different numbers of `plates` or `pegs`.
    #[non_exhaustive]
    BoardsDiffer { plates: [u8; 2], pegs: [u8; 2] },
}

impl PuzzleError {
    pub(crate) const fn message(self) -> Message {
        match self {
            Self::TooManyPlates { plates } => {
                message!("{} plates are too many: the limit is {}", plates, MAX_PLATES)
            }
            Self::PegCountOutOfRange { pegs } => out_of_range!("peg count", pegs, 1_u8, MAX_PEGS),
            Self::PegOutOfRange { peg, pegs, names } => names.no_such_peg(names.label(peg), pegs),
            Self::EqualPegs { peg } => {
                message!("the three pegs must differ, but peg {} is named more than once", peg)
            }
            Self::PlateOutOfRange { plate } => out_of_range!("plate", plate, 1_u8, MAX_PLATES),
            Self::PlateTwice { plate } => {
                message!("plate {} appears twice: list each plate once", plate)
            }
            Self::PlateMissing { plate } => {
                message!("plate {} is missing: number the plates from 1, with no gap", plate)
            }
            Self::LargerOnSmaller { plate, smaller } => message!(
                "plate {} lies on plate {}, which is smaller: list each peg from the bottom up, largest first",
                plate,
                smaller
            ),
            Self::IndexOutOfRange { index, moves } => out_of_range!("index", index, 0_u8, moves),
            Self::PlateCountsDiffer { here, goal } => message!(
                "a route needs the same number of plates at both ends, but they differ: {} here and {} at the goal",
                counted(here as u128, "plate"),
                goal
            ),
            Self::NotThreePegs { pegs } => {
                message!("a route needs boards of three pegs, but one has {}", pegs)
            }
            Self::AlreadyThere { peg, names } => {
                message!(
                    "the pegs must differ, but `from` and `to` are both {}, so the start is the goal",
                    names.label(peg)
                )
            }
            Self::RulesNameNoSuchPeg { peg, pegs, names } => {
                let why = names.no_such_peg(names.label(peg), pegs);
                message!("the rules name a peg that is missing: {}", why)
            }
            Self::PegOutOfReach { from, to, names } => message!(
                "the rules leave peg {} out of reach from peg {}: allow moves that lead from every peg to every other",
                names.label(to),
                names.label(from)
            ),
            Self::BoardsDiffer { plates, pegs } => message!(
                "the start and the goal differ: the start has {}, and the goal has {}; give both the same plates and pegs",
                size(plates[0], pegs[0]),
                size(plates[1], pegs[1])
            ),
            Self::FewestNotKnown { between_towers: false, .. } => message!(
                "the fewest moves are not known between these boards: use 3 pegs with `Rules::Classic`, or two whole towers, which on 4 to 8 pegs need `Rules::Classic` too"
            ),
            Self::FewestNotKnown { pegs, .. } => message!(
                "the fewest moves are not known for {} under these rules: use 3 pegs, or 4 to 8 with `Rules::Classic`",
                counted(pegs as u128, "peg")
            ),
            Self::TooManyMoves { plates } => message!(
                "{} plates take more moves under these rules than a `u128` counts: use fewer plates",
                plates
            ),
            Self::NotAMove { expected, column, found } => message!(
                "not a move: expected {} at column {}, but {}; write one such as `plate-1, (0 => 2)`",
                expected,
                column,
                found.message()
            ),
        }
    }
}

/// `3 plates on 4 pegs`.
const fn size(plates: u8, pegs: u8) -> Phrase {
    message!("{} on {}", counted(plates as u128, "plate"), counted(pegs as u128, "peg"))
}

/// The result with its error in words, as `require` takes it.
pub const fn worded<T: Copy>(result: Result<T, PuzzleError>) -> Result<T, Message> {
    match result {
        Ok(value) => Ok(value),
        Err(error) => Err(error.message()),
    }
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.message().to_str())
    }
}

impl Error for PuzzleError {}
