//! What const and run-time code computes. Nothing here knows typenum.

mod board;
mod error;
mod fewest;
mod limits;
pub(crate) mod message;
mod parse;
mod rules;
mod step;
mod steps;
mod whole;
mod wide;

pub use board::Board;
pub use error::{IllegalMove, PuzzleError};
pub use fewest::fewest_moves;
pub use rules::Rules;
pub use step::Step;
pub use steps::Steps;
pub use steps::walk::Walk;
pub use whole::Whole;

pub(crate) use error::worded;
pub(crate) use limits::{MAX_PEGS, MAX_PLATES, ones};
pub(crate) use steps::slices::Runs;
pub(crate) use steps::transfer::Transfer;
pub(crate) use steps::walk::Source;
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
