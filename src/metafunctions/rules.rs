//! The rules of a move, in types: the twin of `Board::apply`.

use typenum::{U0, U2, U128};

use crate::guards::refusals::{
    EmptyPeg, GoesNowhere, NoSuchPlate, NotOnTop, OntoSmaller, PegAbove2,
};
use crate::guards::{Answer, AtMost, Below, BothAtMost, Differ, Equal, Eval, Ready};
use crate::types::{ByPeg, HasLiteral, Holds, LiteralOf as Lit, Move, Natural};

/// The verdict on a move that may be made.
pub struct Legal<From, To>(Holds<(From, To)>);

/// The verdict on one that may not.
pub struct Foul<Refusal>(Holds<Refusal>);

/// Judges a move by the three top plates alone. Those repeat, so rustc caches most verdicts.
pub trait Judge<Top0, Top1, Top2> {
    type Verdict;
}

impl<Plate: Natural, From: Natural, To: Natural, Top0, Top1, Top2> Judge<Top0, Top1, Top2>
    for Move<Plate, From, To>
where
    Job<Plate, From, To, Top0, Top1, Top2>: Eval,
{
    type Verdict = Answer<Job<Plate, From, To, Top0, Top1, Top2>>;
}

/// Ranges come first, since only a number in range has a literal for the other fouls to quote.
type Job<Plate, From, To, Top0, Top1, Top2> = InRange<
    Plate,
    From,
    To,
    Rules<Plate, From, To, ByPeg<From, Top0, Top1, Top2>, ByPeg<To, Top0, Top1, Top2>>,
>;

type InRange<Plate, From, To, Then> =
    IsAPlate<Plate, BothAtMost<From, To, U2, Ready<Foul<PegAbove2>>, Then>>;

type IsAPlate<N, Then> =
    Differ<N, U0, Ready<Foul<NoSuchPlate>>, AtMost<N, U128, Ready<Foul<NoSuchPlate>>, Then>>;

/// `Taken` is the top plate of peg `From`, and `Covered` that of peg `To`: `U0` on an empty peg.
pub struct Rules<Plate, From, To, Taken, Covered>(Holds<(Plate, From, To, Taken, Covered)>);

impl<Plate: HasLiteral, From: HasLiteral, To: HasLiteral, Taken: HasLiteral, Covered: HasLiteral>
    Eval for Rules<Plate, From, To, Taken, Covered>
{
    type Output =
        Travels<Plate, From, To, Lifts<Plate, From, To, Taken, Lands<Plate, From, To, Covered>>>;
}

type Travels<Plate, From, To, Then> =
    Differ<From, To, Foul<GoesNowhere<Lit<Plate>, Lit<From>>>, Then>;

type Lifts<Plate, From, To, Top, Then> = <Top as Natural>::IfZero<
    Foul<EmptyPeg<Lit<Plate>, Lit<From>, Lit<To>>>,
    Equal<Plate, Top, Foul<NotOnTop<Lit<Plate>, Lit<From>, Lit<To>, Lit<Top>>>, Then>,
>;

type Lands<Plate, From, To, Top> = <Top as Natural>::IfZero<
    Legal<From, To>,
    Below<Plate, Top, Foul<OntoSmaller<Lit<Plate>, Lit<From>, Lit<To>, Lit<Top>>>, Legal<From, To>>,
>;
