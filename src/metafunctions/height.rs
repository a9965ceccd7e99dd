//! What follows from a number of plates alone, with no list built.

use typenum::{U64, Unsigned};

use crate::guards::refusals::TooTall;
use crate::guards::{Answer, AtMost, Ready, promise};
use crate::sealed::Sealed;
use crate::types::{Natural, Nil, Stack};

/// A number of plates from 0 to 64.
///
/// It is the one bound that generic code needs for [`MoveCount`], [`Tower`](crate::Tower) and
/// [`Start`](crate::Start).
///
/// ```
/// use type_hanoi::prelude::*;
///
/// fn moves<N: Height>() -> u128 {
///     Tower::<N>::LEN
/// }
/// assert_eq!(moves::<U64>(), 18_446_744_073_709_551_615);
/// ```
#[diagnostic::on_unimplemented(
    message = "a height must be a typenum unsigned integer, at most 64",
    label = "not known to be one",
    note = "write one such as `U3`; in generic code, bound it by `Height`"
)]
pub trait Height: Unsigned {
    /// The number of moves in the shortest solution.
    type Output: Unsigned;
    /// The plates as one peg's stack, for `Start`.
    #[doc(hidden)]
    type __Plates: Stack;
    #[doc(hidden)]
    const SEALED: Sealed;
}

/// The number of moves for `N` plates, 2<sup>N</sup> − 1, as a typenum integer.
///
/// ```
/// # use type_hanoi::prelude::*;
/// assert_eq!(MoveCount::<U12>::U64, 4095);
/// ```
pub type MoveCount<N> = <N as Height>::Output;

#[doc(hidden)]
impl<N: Natural> Height for N
where
    Job<N>: GivesNatural,
{
    type Output = <Answer<Job<N>> as Natural>::Ones;
    type __Plates = <Answer<Job<N>> as Natural>::PlatesOn<Nil>;
    const SEALED: Sealed = Sealed;
}

type MaxHeight = U64;
pub const MAX_HEIGHT: u8 = MaxHeight::U8;

type Job<N> = AtMost<N, MaxHeight, TooTall, Ready<N>>;

promise!(GivesNatural: Natural);
