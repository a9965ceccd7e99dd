//! Being a solution, as a bound. It is one fold, with the step from `referee.rs`:
//!
//! ```text
//! opening(n, from, to)     = all n plates on from, or a foul if the puzzle can't be set up
//! end(list, n, from, to)   = fold(list, referee, opening(n, from, to))
//! finished(foul, to)       = the foul's refusal
//! finished(position, to)   = "not solved" if a plate is off peg to, and else fine
//! ```

use typenum::{U0, U2};

use super::opening::Opening;
use super::play_out::{PlayOut, PlayedOut};
use super::referee::Outcome;
use crate::machinery::guards::refusals::Unfinished;
use crate::machinery::guards::{Answer, Eval, OneOfOurs, Ready, gives, plan};
use crate::machinery::numbers::{If, Number};
use crate::machinery::sealed::Sealed;

/// `end`. `PlayedOut` is the fold, and `opening.rs` has its first state.
type End<List, N, From, To> = PlayedOut<List, Answer<Opening<N, From, To>>>;

/// `finished`, as a job. The bound holds if that job is no refusal.
type Finished<End, To> =
    <End as Outcome>::IfLegal<If<<End as Outcome>::HasPlateOff<To>, Unfinished, Ready<()>>>;

impl<List, N: Number, From: Number, To: Number> proving::Plan<N, From, To> for List
where
    Opening<N, From, To>: Eval,
    List: PlayOut<Answer<Opening<N, From, To>>>,
{
    type Job = Finished<End<List, N, From, To>, To>;
}

// The lesson ends here. The rest is the public face, and its guards: see `machinery/guards/mod.rs`.

/// A list of [`Move`](crate::Move)s that is legal and carries `N` plates from `From` to `To`, two
/// different pegs out of 0, 1 and 2. It need not be the shortest.
///
/// Unlike [`assert_solves!`](crate::assert_solves), it works on a generic parameter. But it takes
/// no pair of pegs, and no move type of your own.
///
/// Its recursion is a fold, in `src/position/referee.rs`.
///
/// The trait is sealed: only this crate can implement it.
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
/// // error: the moves are legal, but the puzzle is not solved
/// score::<moves![(1, 0 => 1)]>();
/// ```
#[diagnostic::on_unimplemented(
    message = "a solution needs a list of `Move`s and typenum unsigned integers, or in generic code the bound `SolutionFor`",
    label = "not known to be a list, a height and two pegs",
    note = "each move must name its plate, as `Move<Plate, From, To>`: only the assertions take a pair of pegs or an `AsHop`",
    note = "a `Tower` is not written out: `MoveTower` is the same moves as a list",
    note = "for a generic list or height, add `List: SolutionFor<N>`",
    note = "if a bound names `MoveTower<N>`, spell the pegs out twice: `MoveTower<N, U0, U2, U1>`, and `N: Solve<U0, U2, U1>`"
)]
pub trait SolutionFor<N, From = U0, To = U2> {
    #[doc(hidden)]
    const SEALED: Sealed;
}

#[doc(hidden)]
impl<List, N, From, To> SolutionFor<N, From, To> for List
where
    List: proving::Passes<N, From, To>,
    List: OneOfOurs<List> + OneOfOurs<N> + OneOfOurs<From> + OneOfOurs<To>,
{
    const SEALED: Sealed = Sealed;
}

// With no `Output` here, only this bound asks for the job's answer, which keeps a refusal short.
gives!(GivesUnit: Sized);

plan! {
    mod proving<N, From = U0, To = U2>, Job: GivesUnit,
    Self: Sized + OneOfOurs<Self> + OneOfOurs<N> + OneOfOurs<From> + OneOfOurs<To>
}
