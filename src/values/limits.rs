//! How large a puzzle can be.

/// The moves of this many plates are the most that a `u128` counts.
pub const MAX_PLATES: u8 = 128;
pub const MAX_PEGS: u8 = 8;

/// 2^plates - 1: a tower's number of moves, and also the bit set of its plates.
#[inline]
pub const fn ones(plates: u8) -> u128 {
    u128::MAX.unbounded_shr((MAX_PLATES - plates) as u32)
}
