//! The public face of `Top`, and its guards. It has no recursion, so a learner may skip it.

use typenum::{U2, Unsigned};

use super::pegs::{ByPeg, Pegs};
use crate::machinery::guards::refusals::{NoSuchPegInAPosition, NoTopPlate};
use crate::machinery::guards::{GivesUnsigned, Ready, guarded};
use crate::machinery::numbers::{Above, If, IsZero, Number};
use crate::machinery::sealed::Sealed;
use crate::tower::TopPlate;

/// A [`Position`](crate::Position) with a plate on `Peg`.
///
/// The trait is sealed: only this crate can implement it.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// fn top<Here: Peek<Peg>, Peg>() -> u8 {
///     Top::<Here, Peg>::U8
/// }
/// assert_eq!(top::<position![[3], [], [2, 1]], U0>(), 3);
/// ```
#[diagnostic::on_unimplemented(
    message = "`Top` needs a position and a peg with a plate on it, or in generic code the bound `Peek`",
    label = "not known to have a plate on this peg",
    note = "a peg is a typenum unsigned integer from 0 to 2, and must not be empty",
    note = "for a generic position or peg, add `Here: Peek<Peg>`; to bound the result, name it by a new parameter, as in `Here: Peek<Peg, Output = R>, R: Unsigned + Ord`"
)]
pub trait Peek<Peg> {
    /// The top plate's number.
    type Output: Unsigned;
    #[doc(hidden)]
    const SEALED: Sealed;
}

/// The top plate of `Peg` in `Position`, as a typenum integer. An empty peg is refused.
///
/// With it, a move need name only its pegs:
///
/// ```
/// use type_hanoi::prelude::*;
///
/// type MoveTop<Here, From, To> = Played<Here, Move<Top<Here, From>, From, To>>;
///
/// type End = MoveTop<MoveTop<Start<U2>, U0, U1>, U0, U2>;
/// assert_eq!(End::BOARD, <position![[], [1], [2]]>::BOARD);
/// ```
pub type Top<Position, Peg> = <Position as Peek<Peg>>::Output;

guarded! { Peek<Peg> for Here, ours: Here Peg, mod peeking, Job: GivesUnsigned }

impl<A: TopPlate, B: TopPlate, C: TopPlate, Peg: Number> peeking::Plan<Peg> for (Pegs<A, B, C>,) {
    type Job = If<
        Above<Peg, U2>,
        NoSuchPegInAPosition,
        ByPeg<Peg, UnlessEmpty<A::Top>, UnlessEmpty<B::Top>, UnlessEmpty<C::Top>>,
    >;
}

type UnlessEmpty<Plate> = If<IsZero<Plate>, NoTopPlate, Ready<Plate>>;
