//! Being a solution, as a bound.

use typenum::{U0, U2};

use super::legality::Foul;
use super::referee::{Outcome, Referee};
use super::start::Place;
use crate::guards::refusals::{EqualPegs, NoSuchPegInAPosition, TooTall, Unfinished};
use crate::guards::{Answer, Eval, GivesAny, OneOfOurs, Ready, plan};
use crate::list::fold::{Fold, Folded};
use crate::marker::Holds;
use crate::numbers::{Above, EitherAbove, Equal, If, Natural, Number};
use crate::sealed::Sealed;
use crate::tower::MaxHeight;

/// A list of moves that is legal and carries `N` plates from `From` to `To`, two different pegs
/// out of 0, 1 and 2. It need not be the shortest.
///
/// Unlike [`assert_solves!`](crate::assert_solves), it works on a generic parameter.
/// Only this crate can implement it: it is sealed.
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
/// Set `debug = "line-tables-only"` under `[profile.dev]`, or call a `const fn` in a const:
///
/// ```
/// # use type_hanoi::prelude::*;
/// const fn solves<S: SolutionFor<U10>>() {}
/// const _: () = solves::<MoveTower<U10>>();
/// ```
#[diagnostic::on_unimplemented(
    message = "a solution needs a list of moves and typenum unsigned integers, or in generic code the bound `SolutionFor`",
    label = "not known to be a list, a height and two pegs",
    note = "a `Tower` is not written out: `MoveTower` is the same moves as a list",
    note = "for a generic list or height, add `List: SolutionFor<N>`"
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

plan! {
    mod proving<N, From, To>
    where Self: [OneOfOurs<Self> + OneOfOurs<N> + OneOfOurs<From> + OneOfOurs<To>], Job: GivesAny;
    #[diagnostic::on_unimplemented(
        message = "a solution needs a list of moves and typenum unsigned integers, or in generic code the bound `SolutionFor`",
        label = "not known to be a list, a height and two pegs",
        note = "a `Tower` is not written out: `MoveTower` is the same moves as a list",
        note = "for a generic list or height, add `List: SolutionFor<N>`"
    )]
}

impl<List, N: Number, From: Number, To: Number> proving::Plan<N, From, To> for List
where
    Opening<N, From, To>: Eval,
    List: Fold<Referee, Answer<Opening<N, From, To>>, Output: Outcome>,
{
    type Job = Finished<End<List, N, From, To>, To>;
}

type End<List, N, From, To> = Folded<List, Referee, Answer<Opening<N, From, To>>>;

type Finished<End, To> =
    <End as Outcome>::IfLegal<If<<End as Outcome>::HasPlateOff<To>, Unfinished, Ready<()>>>;

/// The job that gives the game's first state. A puzzle that can't be set up starts as a foul.
///
/// It only wraps `SetUp`. With that alias in the bounds above, rustc can't use the first bound to read
/// the second, as with a default peg in `Solve`.
pub struct Opening<N, From, To>(Holds<(N, From, To)>);

impl<N: Natural, From: Natural, To: Natural> Eval for Opening<N, From, To>
where
    SetUp<N, From, To>: Eval,
{
    type Output = Answer<SetUp<N, From, To>>;
}

type SetUp<N, From, To> = If<
    Above<N, MaxHeight>,
    Foul<TooTall>,
    If<
        EitherAbove<From, To, U2>,
        Foul<NoSuchPegInAPosition>,
        If<Equal<From, To>, Foul<EqualPegs>, Starting<N, From>>,
    >,
>;

pub struct Starting<N, Peg>(Holds<(N, Peg)>);

impl<N: Place<Peg>, Peg> Eval for Starting<N, Peg> {
    type Output = N::Output;
}
