//! The public face of the recursion in `move_tower.rs`, and its twin for values.
//!
//! `machinery/guards/mod.rs` traces `MoveTower<U3>` and `MoveTower<U13>` through this file.

use typenum::{Len, U0, U2, U12, Unsigned};

use crate::machinery::guards::refusals::TooTallToList;
use crate::machinery::guards::{Answer, Eval, OneOfOurs, plan};
use crate::machinery::marker::Holds;
use crate::machinery::numbers::{Above, If, Number};
use crate::machinery::sealed::Sealed;
use crate::move_tower::{Carried, Carry};
use crate::moves::{GivesList, Sequence};
use crate::tower::{Spare, WithThreePegs};
use crate::values::{PuzzleError, Steps, Transfer, const_try};

/// A number of plates, from 0 to 12, whose solution can be written out as a list.
///
/// It is the one bound that generic code needs for [`MoveTower`]. With generic pegs, name all
/// three: `N: Solve<From, To, Rem>`.
///
/// Its recursion is `Carry`, in `src/move_tower.rs`.
///
/// The trait is sealed: only this crate can implement it.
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
/// To use the list in another bound, [give it a name](crate::guide::using#a-bound-on-a-result), or
/// spell the pegs out, both on `Solve` and on the alias. rustc can't work out a default peg while
/// it reads the bounds.
///
/// ```
/// # use type_hanoi::prelude::*;
/// fn backwards<N: Solve<U0, U2, U1>>() -> Steps
/// where
///     MoveTower<N, U0, U2, U1>: Reverse<Output: Sequence>,
/// {
///     Reversed::<MoveTower<N>>::STEPS
/// }
/// assert_eq!(backwards::<U2>().get(0), Some(Step { plate: 1, from: 1, to: 2 }));
/// ```
#[diagnostic::on_unimplemented(
    message = "`MoveTower` needs a height of at most 12 and three pegs, or in generic code the bound `Solve`",
    label = "not known to be a height and three pegs from 0 to 7, which must differ",
    note = "write typenum unsigned integers such as `U3`; for up to 64 plates, use `Tower`",
    note = "for a generic height, add `N: Solve`; on other pegs, `MoveTower<N, From, To, Rem>` needs `N: Solve<From, To, Rem>`",
    note = "if a bound names `MoveTower<N>`, spell the pegs out twice: `MoveTower<N, U0, U2, U1>`, and `N: Solve<U0, U2, U1>`"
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
#[diagnostic::do_not_recommend]
impl<N, From, To, Rem> Solve<From, To, Rem> for N
where
    N: solving::Passes<From, To, Rem> + OneOfOurs<From> + OneOfOurs<To> + OneOfOurs<Rem>,
{
    type Output = Answer<N::Job>;
    const SEALED: Sealed = Sealed;
}

/// A list of 13 plates nearly fills rustc's own stack, and one of 14 crashes it.
type MaxListed = U12;

impl<N: Number, From: Number, To: Number, Rem: Number> solving::Plan<From, To, Rem> for N {
    type Job = If<
        Above<N, MaxListed>,
        TooTallToList,
        WithThreePegs<From, To, Rem, Carrying<N, From, To, Rem>>,
    >;
}

/// The job that runs the recursion.
pub struct Carrying<N, From, To, Rem>(Holds<(N, From, To, Rem)>);

impl<N: Carry<From, To, Rem>, From, To, Rem> Eval for Carrying<N, From, To, Rem> {
    type Output = Carried<N, From, To, Rem>;
}

// The lesson ends here. This declares `Plan` and `Passes`, which shape the errors.
plan! {
    #[diagnostic::on_unimplemented(
        message = "`MoveTower` needs typenum unsigned integers, or in generic code the bound `Solve`",
        label = "not known to be a height and three pegs",
        note = "write numbers such as `U3`",
        note = "for a generic height, add `N: Solve`; on other pegs, `MoveTower<N, From, To, Rem>` needs `N: Solve<From, To, Rem>`",
        note = "if a bound names `MoveTower<N>`, spell the pegs out twice: `MoveTower<N, U0, U2, U1>`, and `N: Solve<U0, U2, U1>`"
    )]
    mod solving<From, To, Rem>, Job: GivesList,
    Self: Unsigned + OneOfOurs<From> + OneOfOurs<To> + OneOfOurs<Rem>
}

/// The shortest way to carry `plates` plates from one peg to another: the run-time twin of
/// [`Tower`](crate::Tower). Moves are worked out as they are read.
///
/// ```
/// let steps = type_hanoi::solve(128, 0, 2, 1)?;
/// assert_eq!(steps.len(), u128::MAX);
/// # Ok::<(), type_hanoi::PuzzleError>(())
/// ```
///
/// # Errors
///
/// More than 128 plates, a peg above 7, or two equal pegs.
pub const fn solve(plates: u8, from: u8, to: u8, rem: u8) -> Result<Steps, PuzzleError> {
    Ok(Steps::tower(const_try!(Transfer::new(plates, from, to, rem))))
}
