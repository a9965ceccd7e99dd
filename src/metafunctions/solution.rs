//! Being a solution, as a bound.

use typenum::{U0, U2};

use super::referee::Referee;
use super::regroup::Regroup;
use super::rules::Foul;
use super::start::Placing;
use super::{Fold, Folded, Height, Start};
use crate::guards::refusals::{EqualPegs, PegAbove2, Unfinished};
use crate::guards::{AtMost, Differ, Eval, Ready};
use crate::sealed::Sealed;
use crate::types::{ByPeg, Natural, Pegs, Stack};

/// A list of moves that is legal and carries `N` plates from `From` to `To`, two different pegs
/// out of 0, 1 and 2. It need not be the shortest.
///
/// Unlike [`assert_solves!`](crate::assert_solves), it works on a generic parameter.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// fn score<S: Sequence + SolutionFor<U1>>() -> u128 {
///     S::LEN
/// }
/// assert_eq!(score::<MoveTower<U1>>(), 1);
/// assert_eq!(score::<moves![(1, 0 => 1), (1, 1 => 2)]>(), 2);
/// ```
///
/// ```compile_fail,E0277
/// # use type_hanoi::prelude::*;
/// # fn score<S: SolutionFor<U1>>() {}
/// // the moves are legal, but the puzzle is not solved
/// score::<moves![(1, 0 => 1)]>();
/// ```
///
/// A function's debug info spells out its type arguments, which is slow beyond a few hundred moves.
/// To prove the bound for a long list, call a `const fn` in a const:
///
/// ```
/// # use type_hanoi::prelude::*;
/// const fn solves<S: SolutionFor<U10>>() {}
/// const _: () = solves::<MoveTower<U10>>();
/// ```
#[diagnostic::on_unimplemented(
    message = "`SolutionFor` needs a list",
    label = "not a list",
    note = "a `Tower` is not written out: `MoveTower` is the same moves as a list"
)]
pub trait SolutionFor<N, From = U0, To = U2> {
    #[doc(hidden)]
    const SEALED: Sealed;
}

#[doc(hidden)]
impl<List: Regroup, N: Height, From: Natural, To: Natural> SolutionFor<N, From, To> for List
where
    Placing<N, From>: Eval,
    List: Fold<Referee, Start<N, From>, Output: Finish<To>>,
    Job<Folded<List, Referee, Start<N, From>>, From, To>: Eval,
{
    const SEALED: Sealed = Sealed;
}

type Job<State, From, To> =
    AtMost<To, U2, PegAbove2, Differ<From, To, EqualPegs, <State as Finish<To>>::Job>>;

/// A game's last state, as a job that refuses unless every plate is on peg `To`.
pub trait Finish<To> {
    type Job;
}

impl<A: Stack, B: Stack, C: Stack, To: Natural> Finish<To> for Pegs<A, B, C> {
    type Job = ByPeg<To, BothEmpty<B, C>, BothEmpty<A, C>, BothEmpty<A, B>>;
}

impl<Refusal, To> Finish<To> for Foul<Refusal> {
    type Job = Refusal;
}

type BothEmpty<A, B> = Empty<A, Empty<B, Ready<()>>>;
type Empty<Peg, Job> = <<Peg as Stack>::Top as Natural>::IfZero<Job, Unfinished>;
