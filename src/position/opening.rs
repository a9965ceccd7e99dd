//! The state in which `SolutionFor` starts its game: a tower, or a foul if it can't be set up.

use typenum::U2;

use super::legality::Foul;
use super::start::Place;
use crate::machinery::guards::refusals::{EqualPegs, NoSuchPegInAPosition, TooTall};
use crate::machinery::guards::{Answer, Eval};
use crate::machinery::marker::Holds;
use crate::machinery::numbers::{Above, EitherAbove, Equal, If, Natural};
use crate::tower::MaxHeight;

/// The job that puts every plate on `Peg`.
pub struct Starting<N, Peg>(Holds<(N, Peg)>);

impl<N: Place<Peg>, Peg> Eval for Starting<N, Peg> {
    type Output = N::Output;
}

/// That job, if the height and the pegs will do.
type SetUp<N, From, To> = If<
    Above<N, MaxHeight>,
    Foul<TooTall>,
    If<
        EitherAbove<From, To, U2>,
        Foul<NoSuchPegInAPosition>,
        If<Equal<From, To>, Foul<EqualPegs>, Starting<N, From>>,
    >,
>;

/// `SetUp`, as a job of its own. rustc can't use a bound on an `If` to read another bound that
/// names its answer, but it can use a bound on a struct.
pub struct Opening<N, From, To>(Holds<(N, From, To)>);

impl<N: Natural, From: Natural, To: Natural> Eval for Opening<N, From, To>
where
    SetUp<N, From, To>: Eval,
{
    type Output = Answer<SetUp<N, From, To>>;
}
