//! The rules of a move, in types: the twin of `Board::apply`.

use typenum::{U2, U128};

use super::pegs::ByPeg;
use crate::machinery::guards::refusals::{
    EmptyPeg, GoesNowhere, NoSuchPegInAPosition, NoSuchPlate, NotOnTop, OntoSmaller,
};
use crate::machinery::guards::{Answer, Eval};
use crate::machinery::marker::Holds;
use crate::machinery::numbers::{
    Above, EitherAbove, Equal, If, IsZero, LiteralOf as Lit, Not, Number, Or, ToLiteral,
};
use crate::moves::Move;

/// The ruling on a move that may be made.
pub struct Legal<From, To>(Holds<(From, To)>);

/// The ruling on one that may not. It only carries the refusal: nothing fails yet.
pub struct Foul<Refusal>(Holds<Refusal>);

/// As a job, a foul gives itself, so a guard can choose between it and further work.
impl<Refusal> Eval for Foul<Refusal> {
    type Output = Self;
}

/// Checks a move by the three top plates alone. Those repeat, so rustc remembers most rulings.
pub trait Check<Top0, Top1, Top2> {
    type Ruling;
}

impl<Plate: Number, From: Number, To: Number, Top0, Top1, Top2> Check<Top0, Top1, Top2>
    for Move<Plate, From, To>
where
    InRange<Plate, From, To, Top0, Top1, Top2>: Eval,
{
    type Ruling = Answer<InRange<Plate, From, To, Top0, Top1, Top2>>;
}

/// Ranges come first. The other fouls quote the move in decimal, from a table that ends at 128.
type InRange<Plate, From, To, Top0, Top1, Top2> = If<
    Or<IsZero<Plate>, Above<Plate, U128>>,
    Foul<NoSuchPlate>,
    If<
        EitherAbove<From, To, U2>,
        Foul<NoSuchPegInAPosition>,
        Checking<Plate, From, To, ByPeg<From, Top0, Top1, Top2>, ByPeg<To, Top0, Top1, Top2>>,
    >,
>;

/// `Taken` is the top plate of peg `From`, and `Covered` that of peg `To`: `U0` on an empty peg.
pub struct Checking<Plate, From, To, Taken, Covered>(Holds<(Plate, From, To, Taken, Covered)>);

impl<Plate: ToLiteral, From: ToLiteral, To: ToLiteral, Taken: ToLiteral, Covered: ToLiteral> Eval
    for Checking<Plate, From, To, Taken, Covered>
{
    type Output =
        Travels<Plate, From, To, Lifts<Plate, From, To, Taken, Lands<Plate, From, To, Covered>>>;
}

// Each rule is a foul if the move breaks it, and otherwise the ruling of the `Later` rules.

type Travels<Plate, From, To, Later> =
    If<Equal<From, To>, Foul<GoesNowhere<Lit<Plate>, Lit<From>>>, Later>;

type Lifts<Plate, From, To, Top, Later> = If<
    IsZero<Top>,
    Foul<EmptyPeg<Lit<Plate>, Lit<From>, Lit<To>>>,
    If<Not<Equal<Plate, Top>>, Foul<NotOnTop<Lit<Plate>, Lit<From>, Lit<To>, Lit<Top>>>, Later>,
>;

type Lands<Plate, From, To, Top> = If<
    Or<IsZero<Top>, Above<Top, Plate>>,
    Legal<From, To>,
    Foul<OntoSmaller<Lit<Plate>, Lit<From>, Lit<To>, Lit<Top>>>,
>;
