//! What const and run-time code computes. Nothing here knows typenum.

mod board;
mod errors;
pub mod judge;
mod limits;
mod step;
mod steps;

pub use board::Board;
pub use errors::integer::Whole;
pub use errors::{IllegalMove, PuzzleError};
pub use judge::fewest_moves::fewest_moves;
pub use judge::rules::Rules;
pub use step::Step;
pub use steps::Steps;
pub use steps::walk::Walk;

pub(crate) use errors::range::{WideStep, narrow};
pub(crate) use errors::{message, worded};
pub(crate) use limits::{MAX_PEGS, MAX_PLATES, ones};
pub(crate) use steps::slices::Runs;
pub(crate) use steps::transfer::Transfer;
pub(crate) use steps::walk::Source;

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
