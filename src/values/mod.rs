//! What const and run-time code computes. Nothing here knows typenum.

mod board;
mod cursor;
mod error;
mod fewest;
mod fill;
mod limits;
pub(crate) mod message;
mod parse;
mod print;
mod rules;
mod runs;
mod step;
mod steps;
mod transfer;
mod turns;
mod walk;
mod whole;
mod wide;
#[cfg(feature = "std")]
mod write;

pub use board::Board;
pub use error::{IllegalMove, PuzzleError};
pub use fewest::fewest_moves;
pub use rules::Rules;
pub use step::Step;
pub use steps::Steps;
pub use walk::Walk;
pub use whole::Whole;

pub(crate) use error::worded;
pub(crate) use limits::{MAX_PEGS, MAX_PLATES, ones};
pub(crate) use runs::Runs;
pub(crate) use transfer::Transfer;
pub(crate) use walk::Source;
pub(crate) use wide::{WideStep, narrow};

/// Unwraps a `Result` or returns its error: `?` for a `const fn`.
macro_rules! const_try {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}
pub(crate) use const_try;
