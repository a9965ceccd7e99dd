//! What const and run-time code computes. It is ordinary Rust, and nothing here knows typenum.

mod board;
mod errors;
mod hop;
mod peg_names;
mod step;
mod steps;

pub use {board::*, errors::*, hop::*, peg_names::*, step::*, steps::*};

/// The moves of this many plates are the most that a `u128` counts.
pub const MAX_PLATES: u8 = 128;
pub const MAX_PEGS: u8 = 8;

/// 2^plates - 1: a tower's number of moves, and also the bit set of its plates.
#[inline]
pub const fn ones(plates: u8) -> u128 {
    u128::MAX.unbounded_shr((MAX_PLATES - plates) as u32)
}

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
