//! What follows from a number of plates alone, with no list of moves built.

use typenum::{B1, U0, U64, UInt, Unsigned};

use super::stack::Stack;
use crate::guards::refusals::TooTall;
use crate::guards::{Answer, Eval, gives, plan};
use crate::list::cons::{Cons, Nil};
use crate::marker::Holds;
use crate::numbers::{Above, Advance, If, Natural, Number, Previous, Repeat, Repeated};
use crate::sealed::Sealed;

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
    type Output = <Answer<N::Job> as Piled>::Moves;
    type __Plates = <Answer<N::Job> as Piled>::Plates;
    const SEALED: Sealed = Sealed;
}

plan! {
    mod measuring<> where Self: Unsigned, Job: GivesPile;
    #[diagnostic::on_unimplemented(
        message = "a height must be a typenum unsigned integer, or in generic code have the bound `Height`",
        label = "not known to be a height",
        note = "write one such as `U3`; for a generic height, add `N: Height`, or `N: Solve + Height`"
    )]
}

pub type MaxHeight = U64;

impl<N: Number> measuring::Plan for N {
    type Job = If<Above<N, MaxHeight>, TooTall, Piling<N>>;
}

/// The job that builds a tower of `N` plates, from the bottom up.
pub struct Piling<N>(Holds<N>);

impl<N: Repeat<Pile<N, Nil, U0>>> Eval for Piling<N> {
    type Output = Repeated<N, Pile<N, Nil, U0>>;
}

/// The `Plates` so far, which take `Moves` moves to carry, and the `Plate` that goes on next.
pub struct Pile<Plate, Plates, Moves>(Holds<(Plate, Plates, Moves)>);

/// One more plate makes `2 * Moves + 1` moves.
impl<Plate: Natural, Plates, Moves> Advance for Pile<Plate, Plates, Moves> {
    type Output = Pile<Previous<Plate>, Cons<Plate, Plates>, UInt<Moves, B1>>;
}

/// A pile with no plate left to go on.
pub trait Piled {
    type Plates: Stack;
    type Moves: Unsigned;
}

impl<Plates: Stack, Moves: Unsigned> Piled for Pile<U0, Plates, Moves> {
    type Plates = Plates;
    type Moves = Moves;
}

gives!(GivesPile: Piled);
