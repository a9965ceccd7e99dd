//! What const and run-time code computes. Nothing here knows typenum.

mod board;
mod error;
mod fill;
pub(crate) mod message;
mod step;
mod steps;
mod transfer;
mod walk;
#[cfg(feature = "std")]
mod write;

pub use board::Board;
pub use error::{IllegalMove, PuzzleError};
pub use step::Step;
pub use steps::{Steps, solve};
pub use walk::Walk;

pub(crate) use steps::{Block, Source};
pub(crate) use transfer::Transfer;

/// The moves of this many plates are the most that a `u128` counts.
pub(crate) const MAX_PLATES: u8 = 128;
pub(crate) const MAX_PEGS: u8 = 8;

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

/// 2^plates - 1: a tower's number of moves, and also the bit set of its plates.
pub(crate) const fn ones(plates: u8) -> u128 {
    u128::MAX.unbounded_shr((MAX_PLATES - plates) as u32)
}
