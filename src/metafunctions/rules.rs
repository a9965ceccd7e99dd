//! The rules of a move, in types: the twin of `Board::apply`.
//!
//! A game's state is a position until a move breaks a rule. It then becomes a `Foul`, which later
//! moves leave alone. So the fold never fails halfway, with a trail of moves in its error.

use typenum::{U0, U1, U2, U128};

use super::Combine;
use crate::guards::refusals::{
    EmptyPeg, GoesNowhere, NoSuchPlate, NotOnTop, OntoSmaller, PegAbove2,
};
use crate::guards::{Answer, AtMost, Below, BothAtMost, Differ, Equal, Eval, Ready};
use crate::types::{ByPeg, Cons, HasLiteral, Holds, LiteralOf, Move, Natural, Pegs, Stack};

/// The operation that folds moves into a state.
pub struct Referee;

/// The verdict on a move that may be made.
pub struct Legal<From, To>(Holds<(From, To)>);

/// The verdict on one that may not, and the state ever after.
pub struct Foul<Refusal>(Holds<Refusal>);

#[diagnostic::do_not_recommend]
impl<Refusal, Item> Combine<Foul<Refusal>, Item> for Referee {
    type Output = Foul<Refusal>;
}

#[diagnostic::do_not_recommend]
impl<A: Stack, B: Stack, C: Stack, Item> Combine<Pegs<A, B, C>, Item> for Referee
where
    Item: Judge<A::Top, B::Top, C::Top, Verdict: Enforce<Pegs<A, B, C>>>,
{
    type Output = <Item::Verdict as Enforce<Pegs<A, B, C>>>::State;
}

/// Judges a move by the three top plates alone. Those repeat, so rustc caches most verdicts.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a move")]
pub trait Judge<Top0, Top1, Top2> {
    type Verdict;
}

impl<Plate: Natural, From: Natural, To: Natural, Top0, Top1, Top2> Judge<Top0, Top1, Top2>
    for Move<Plate, From, To>
where
    InRange<Plate, From, To, Top0, Top1, Top2>: Eval,
{
    type Verdict = Answer<InRange<Plate, From, To, Top0, Top1, Top2>>;
}

/// Ranges come first, since only numbers in range have a literal for the other fouls to quote.
type InRange<Plate, From, To, Top0, Top1, Top2> = Differ<
    Plate,
    U0,
    Ready<Foul<NoSuchPlate>>,
    AtMost<
        Plate,
        U128,
        Ready<Foul<NoSuchPlate>>,
        BothAtMost<
            From,
            To,
            U2,
            Ready<Foul<PegAbove2>>,
            Rules<Plate, From, To, ByPeg<From, Top0, Top1, Top2>, ByPeg<To, Top0, Top1, Top2>>,
        >,
    >,
>;

/// `Taken` is the top plate of peg `From`, and `Covered` that of peg `To`: `U0` on an empty peg.
pub struct Rules<Plate, From, To, Taken, Covered>(Holds<(Plate, From, To, Taken, Covered)>);

impl<Plate: HasLiteral, From: HasLiteral, To: HasLiteral, Taken: HasLiteral, Covered: HasLiteral>
    Eval for Rules<Plate, From, To, Taken, Covered>
{
    type Output = Differ<
        From,
        To,
        Foul<GoesNowhere<LiteralOf<Plate>, LiteralOf<From>>>,
        Taken::IfZero<
            Foul<EmptyPeg<LiteralOf<Plate>, LiteralOf<From>, LiteralOf<To>>>,
            Equal<
                Plate,
                Taken,
                Foul<NotOnTop<LiteralOf<Plate>, LiteralOf<From>, LiteralOf<To>, LiteralOf<Taken>>>,
                Covered::IfZero<
                    Legal<From, To>,
                    Below<
                        Plate,
                        Covered,
                        Foul<
                            OntoSmaller<
                                LiteralOf<Plate>,
                                LiteralOf<From>,
                                LiteralOf<To>,
                                LiteralOf<Covered>,
                            >,
                        >,
                        Legal<From, To>,
                    >,
                >,
            >,
        >,
    >;
}

/// What a verdict does to a position.
pub trait Enforce<Position> {
    type State;
}

impl<Refusal, Position> Enforce<Position> for Foul<Refusal> {
    type State = Self;
}

macro_rules! legal_moves {
    ($($From:ident => $To:ident: $Before:ty => $After:ty;)+) => {$(
        impl<Top, A, B, C> Enforce<$Before> for Legal<$From, $To> {
            type State = $After;
        }
    )+};
}

legal_moves! {
    U0 => U1: Pegs<Cons<Top, A>, B, C> => Pegs<A, Cons<Top, B>, C>;
    U0 => U2: Pegs<Cons<Top, A>, B, C> => Pegs<A, B, Cons<Top, C>>;
    U1 => U0: Pegs<A, Cons<Top, B>, C> => Pegs<Cons<Top, A>, B, C>;
    U1 => U2: Pegs<A, Cons<Top, B>, C> => Pegs<A, B, Cons<Top, C>>;
    U2 => U0: Pegs<A, B, Cons<Top, C>> => Pegs<Cons<Top, A>, B, C>;
    U2 => U1: Pegs<A, B, Cons<Top, C>> => Pegs<A, Cons<Top, B>, C>;
}
