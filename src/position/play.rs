//! The public face of `Played`, and its guards. Skip to `referee.rs` for the recursion.

use super::pegs::{GivesPosition, Position};
use super::play_out::{PlayOut, PlayedOut};
use super::referee::Outcome;
use crate::list::as_list::AsList;
use crate::machinery::guards::refusals::NotWrittenOut;
use crate::machinery::guards::{Answer, OneOfOurs, Ready, plan};
use crate::machinery::sealed::Sealed;
use crate::tower::Tower;

/// A [`Position`] from which `Moves`, one [`Move`](crate::Move) or a list of them, are legal.
///
/// Its recursion is a fold, in `src/position/referee.rs`.
///
/// The trait is sealed: only this crate can implement it.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// fn after<P: Play<M>, M>() -> Board {
///     Played::<P, M>::BOARD
/// }
/// assert!(after::<Start<U3>, MoveTower<U3>>().is_solved(2));
/// ```
///
/// It is not implemented for an illegal move, and the error names the rule:
///
/// ```compile_fail,E0277
/// # use type_hanoi::prelude::*;
/// // error: `plate-2, (0 => 2)` is illegal: another plate is on top
/// let board = Played::<Start<U3>, Move<U2, U0, U2>>::BOARD;
/// ```
#[diagnostic::on_unimplemented(
    message = "`Played` needs a position, and one `Move` or a list of `Move`s, or in generic code the bound `Play`",
    label = "not known to be a position and moves",
    note = "for a generic position or moves, add `Here: Play<Moves>`; to bound the result, name it by a new parameter, as in `Here: Play<Moves, Output = R>, R: Position + Peek<U2>`",
    note = "if a bound names `MoveTower<N>`, spell the pegs out twice: `MoveTower<N, U0, U2, U1>`, and `N: Solve<U0, U2, U1>`"
)]
pub trait Play<Moves> {
    /// The position after the moves.
    type Output: Position;
    #[doc(hidden)]
    const SEALED: Sealed;
}

/// The position that `Moves` lead to from `Position`: the result of [`Play`].
///
/// ```
/// # use type_hanoi::prelude::*;
/// type End = Played<Start<U2>, moves![(1, 0 => 1), (2, 0 => 2)]>;
/// assert_eq!(End::BOARD, <position![[], [1], [2]]>::BOARD);
/// ```
pub type Played<Position, Moves> = <Position as Play<Moves>>::Output;

#[doc(hidden)]
impl<Here, Moves> Play<Moves> for Here
where
    Here: playing::Passes<Moves> + OneOfOurs<Here> + OneOfOurs<Moves>,
{
    type Output = Answer<Here::Job>;
    const SEALED: Sealed = Sealed;
}

// For `Played`, rustc takes its words from here, and for a bound, from `Play`.
plan! {
    #[diagnostic::on_unimplemented(
        message = "`Played` needs a position, and one `Move` or a list of `Move`s, or in generic code the bound `Play`",
        label = "not known to be a position and moves",
        note = "for a generic position or moves, add `Here: Play<Moves>`; to bound the result, name it by a new parameter, as in `Here: Play<Moves, Output = R>, R: Position + Peek<U2>`",
        note = "if a bound names `MoveTower<N>`, spell the pegs out twice: `MoveTower<N, U0, U2, U1>`, and `N: Solve<U0, U2, U1>`"
    )]
    mod playing<Moves>, Job: GivesPosition,
    Self: Sized + OneOfOurs<Self> + OneOfOurs<Moves>
}

impl<Here: Position, Moves: AsList<List: PlayOut<Here>>> playing::Plan<Moves> for Here {
    type Job = <End<Here, Moves> as Outcome>::IfLegal<Ready<End<Here, Moves>>>;
}

impl<Here, N, From, To, Rem> playing::Plan<Tower<N, From, To, Rem>> for Here {
    type Job = NotWrittenOut;
}

type End<Here, Moves> = PlayedOut<<Moves as AsList>::List, Here>;
