//! Playing moves on a position.

use super::join::AsList;
use super::referee::Referee;
use super::rules::Foul;
use super::{Fold, Folded};
use crate::guards::{Answer, Ready, promise};
use crate::reflect::Position;
use crate::sealed::Sealed;
use crate::types::Pegs;

/// A [`Position`] from which `Moves`, a list or one [`Move`](crate::Move), are legal.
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
/// // `plate-2, (0 => 2)` is illegal: another plate is on top
/// let board = Played::<Start<U3>, Move<U2, U0, U2>>::BOARD;
/// ```
#[diagnostic::on_unimplemented(
    message = "`Play` needs a position, and a list of moves that is legal from it",
    note = "write a position such as `Start<U3>`; in generic code, bound it by `Play<Moves>`"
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
impl<Here: Position, Moves: LegalFrom<Here>> Play<Moves> for Here {
    type Output = Answer<<Folded<Moves::List, Referee, Here> as Outcome>::Job>;
    const SEALED: Sealed = Sealed;
}

promise!(GivesPosition: Position);

/// All of `Play`'s conditions in one indirect bound, for the reason given at `promise!`.
pub trait LegalFrom<Here>:
    AsList<List: Fold<Referee, Here, Output: Outcome<Job: GivesPosition>>>
{
}

impl<Here, Moves> LegalFrom<Here> for Moves where
    Moves: AsList<List: Fold<Referee, Here, Output: Outcome<Job: GivesPosition>>>
{
}

/// A game's last state, as a job: it gives the position, or refuses.
pub trait Outcome {
    type Job;
}

impl<A, B, C> Outcome for Pegs<A, B, C> {
    type Job = Ready<Self>;
}

impl<Refusal> Outcome for Foul<Refusal> {
    type Job = Refusal;
}
