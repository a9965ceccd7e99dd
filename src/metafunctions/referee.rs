//! The fold behind `Play` and `SolutionFor`: it has each move judged, and then makes it.
//!
//! A game's state is a position until a move breaks a rule. It then becomes that `Foul`, which later
//! moves leave alone. So the fold never fails halfway, with a trail of moves in its error.

use typenum::{U0, U1, U2};

use super::Combine;
use super::rules::{Foul, Judge, Legal};
use crate::types::{Cons, Pegs, Stack};

pub struct Referee;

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
