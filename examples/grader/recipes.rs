//! The functions that `docs/testing.md` shows or names, to copy.

use std::fmt::Debug;

/// The moves, unless there are more than are `allowed`.
///
/// It takes one move more than that. Cut off at the limit, a solver that goes on after it has won
/// would pass.
pub fn at_most<T>(allowed: usize, moves: impl IntoIterator<Item = T>) -> Result<Vec<T>, String> {
    let moves = Vec::from_iter(moves.into_iter().take(allowed.saturating_add(1)));
    if moves.len() > allowed {
        return Err(format!("the solver makes too many moves: the limit is {allowed}"));
    }
    Ok(moves)
}

/// Where `peg` stands in its author's list of `pegs`, counted from 0 as `Letters` and `FromZero`
/// count.
pub fn number<Peg: PartialEq + Debug>(pegs: &[Peg], peg: Peg) -> Result<u8, String> {
    let found = (0..=u8::MAX).zip(pegs).find(|(_, known)| **known == peg);
    let (number, _) =
        found.ok_or_else(|| format!("no such peg: {peg:?} is not one of {pegs:?}"))?;
    Ok(number)
}

/// A peg that is a typenum integer. Its `U8` would turn peg 258 into peg 2.
pub const fn byte(peg: u128) -> u8 {
    assert!(peg <= 255, "no such peg: it is above 255");
    peg as u8
}
