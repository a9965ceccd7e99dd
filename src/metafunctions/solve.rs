//! The public face of the recursion in `move_tower.rs`: first the guards, then the recursion.

use typenum::{Len, U0, U2, U12, Unsigned};

use super::move_tower::{Carried, Carry};
use super::{GivesList, Spare};
use crate::guards::refusals::TooTallToList;
use crate::guards::{Answer, AtMost, Eval, ThreePegs};
use crate::reflect::Sequence;
use crate::sealed::Sealed;
use crate::types::{Holds, Natural};

/// A number of plates, from 0 to 12, whose solution can be written out as a list.
///
/// It is the one bound that generic code needs for [`MoveTower`]. With generic pegs, name all
/// three: `N: Solve<From, To, Rem>`.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// fn text<N: Solve>() -> String {
///     MoveTower::<N>::STEPS.to_string()
/// }
/// assert_eq!(text::<U1>(), "plate-1, (0 => 2)\n");
/// ```
///
/// To ask more of the list, spell the pegs out, as rustc can't work out a default peg while it reads
/// the bounds: `N: Solve<U0, U2, U1, Output: Fold<MyOp, U0>>`.
#[diagnostic::on_unimplemented(
    message = "a height for `MoveTower` must be a typenum unsigned integer, at most 12",
    label = "not known to be one",
    note = "write one such as `U3`; in generic code, bound it by `Solve`"
)]
pub trait Solve<From = U0, To = U2, Rem = Spare<From, To>>: Unsigned {
    /// The list of moves.
    type Output: Sequence + Len;
    #[doc(hidden)]
    const SEALED: Sealed;
}

/// The shortest list of moves that carries `N` plates from peg `From` to peg `To`.
///
/// It is a flat [`Cons`](crate::Cons) list of 2<sup>N</sup> − 1 [`Move`](crate::Move) types, the
/// same type as if written by hand. `N` is at most 12: beyond that, use [`Tower`](crate::Tower).
/// The pegs differ and are 0 to 7. Name `Rem` if `From` or `To` is above 2.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// assert_moves_eq!(MoveTower<U2>, moves![(1, 0 => 1), (2, 0 => 2), (1, 1 => 2)]);
/// assert_moves_eq!(MoveTower<U2, U7, U0, U4>, moves![(1, 7 => 4), (2, 7 => 0), (1, 4 => 0)]);
/// ```
pub type MoveTower<N, From = U0, To = U2, Rem = Spare<From, To>> =
    <N as Solve<From, To, Rem>>::Output;

#[doc(hidden)]
impl<N: Natural, From: Natural, To: Natural, Rem: Natural> Solve<From, To, Rem> for N
where
    Job<N, From, To, Rem>: GivesList,
{
    type Output = Answer<Job<N, From, To, Rem>>;
    const SEALED: Sealed = Sealed;
}

/// A list of 13 plates nearly fills rustc's own stack, and one of 14 crashes it.
type Job<N, From, To, Rem> =
    AtMost<N, U12, TooTallToList, ThreePegs<From, To, Rem, Recurse<N, From, To, Rem>>>;

pub struct Recurse<N, From, To, Rem>(Holds<(N, From, To, Rem)>);

impl<N: Carry<From, To, Rem>, From, To, Rem> Eval for Recurse<N, From, To, Rem> {
    type Output = Carried<N, From, To, Rem>;
}
