//! What follows from a number of plates alone, with no list of moves built.

use typenum::{UInt, Unsigned, consts::*};

use super::stack::Stack;
use crate::list::cons::Nil;
use crate::machinery::guards::refusals::TooTall;
use crate::machinery::guards::{Answer, Ready, gives, plan};
use crate::machinery::numbers::{Above, If, Number};
use crate::machinery::sealed::Sealed;

/// A number of plates from 0 to 64.
///
/// It is the one bound that generic code needs for [`MoveCount`], [`Tower`](crate::Tower) and
/// [`Start`](crate::Start).
///
/// The trait is sealed: only this crate can implement it.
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
    message = "a height must be a typenum unsigned integer from 0 to 64, or in generic code have the bound `Height`",
    label = "not known to be a height",
    note = "write one such as `U3`; for a generic height, add `N: Height`, or `N: Solve + Height`"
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
#[diagnostic::do_not_recommend]
impl<N: measuring::Passes> Height for N {
    type Output = <Answer<N::Job> as Measured>::Moves;
    type __Plates = <Answer<N::Job> as Measured>::Plates;
    const SEALED: Sealed = Sealed;
}

plan! {
    #[diagnostic::on_unimplemented(
        message = "a height must be a typenum unsigned integer, or in generic code have the bound `Height`",
        label = "not known to be a height",
        note = "write one such as `U3`; for a generic height, add `N: Height`, or `N: Solve + Height`"
    )]
    mod measuring<>, Job: GivesHeight,
    Self: Unsigned
}

pub type MaxHeight = U64;

impl<N: Number> measuring::Plan for N {
    type Job = If<Above<N, MaxHeight>, TooTall, Ready<N>>;
}

/// A row in the table of heights. A recursion would use up solver depth that the user's own needs.
pub trait Measured {
    /// `[U1, U2, .. Self]`.
    type Plates: Stack;
    /// In binary, a 1 for each plate.
    type Moves: Unsigned;
}

gives!(GivesHeight: Measured);

/// Writes the row for `$N`, and goes on to the next: one more plate makes `2 * Moves + 1` moves.
macro_rules! rows {
    ([$($Upper:ident)*] $Moves:ty;) => {};
    ([$($Upper:ident)*] $Moves:ty; $N:ident $($Taller:ident)*) => {
        impl Measured for $N {
            type Plates = crate::__cons![$($Upper,)* $N; Nil];
            type Moves = UInt<$Moves, B1>;
        }

        rows!([$($Upper)* $N] UInt<$Moves, B1>; $($Taller)*);
    };
}

impl Measured for U0 {
    type Plates = Nil;
    type Moves = U0;
}

rows! {
    [] U0;
    U1 U2 U3 U4 U5 U6 U7 U8 U9 U10 U11 U12 U13 U14 U15 U16 U17 U18 U19 U20 U21 U22
    U23 U24 U25 U26 U27 U28 U29 U30 U31 U32 U33 U34 U35 U36 U37 U38 U39 U40 U41 U42 U43
    U44 U45 U46 U47 U48 U49 U50 U51 U52 U53 U54 U55 U56 U57 U58 U59 U60 U61 U62 U63 U64
}
