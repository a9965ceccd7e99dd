//! The fold behind `Play` and `SolutionFor`: it has each move checked, and then makes it.
//!
//! A game's state is a position until a move breaks a rule. It then becomes that `Foul`, which
//! later moves leave alone. If the fold itself failed, its error would list the moves that led
//! there.

use typenum::{True, U0, U1, U2};

use super::legality::{Check, Foul, Legal};
use super::pegs::Pegs;
use crate::list::cons::Cons;
use crate::list::fold::Combine;
use crate::machinery::numbers::{Condition, Equal, IsZero, Natural, Not, Or};
use crate::tower::TopPlate;

pub struct Referee;

/// `referee(foul, move) = foul`
#[diagnostic::do_not_recommend]
impl<Refusal, Item> Combine<Foul<Refusal>, Item> for Referee {
    type Output = Foul<Refusal>;
}

/// `referee(position, move) = enforce(check(move, the three top plates), position)`
#[diagnostic::do_not_recommend]
impl<A: TopPlate, B: TopPlate, C: TopPlate, Item> Combine<Pegs<A, B, C>, Item> for Referee
where
    Item: Check<A::Top, B::Top, C::Top, Ruling: Enforce<Pegs<A, B, C>>>,
{
    type Output = <Item::Ruling as Enforce<Pegs<A, B, C>>>::State;
}

/// What a ruling does to a position.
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

// The lesson ends here. The rest tells the guards how a game ended.

/// A game's last state.
pub trait Outcome {
    /// `Job` if every move was legal, and if not, the refusal for the first that wasn't.
    type IfLegal<Job>;
    /// Whether any plate is on a peg other than `Peg`.
    type HasPlateOff<Peg: Natural>: Condition;
}

impl<A: TopPlate, B: TopPlate, C: TopPlate> Outcome for Pegs<A, B, C> {
    type IfLegal<Job> = Job;
    type HasPlateOff<Peg: Natural> = Or<Off<A, U0, Peg>, Or<Off<B, U1, Peg>, Off<C, U2, Peg>>>;
}

/// Whether `Stack`, which is on peg `On`, has a plate that is not on `Peg`.
type Off<Stack, On, Peg> = Not<Or<Equal<On, Peg>, IsZero<<Stack as TopPlate>::Top>>>;

impl<Refusal> Outcome for Foul<Refusal> {
    type IfLegal<Job> = Refusal;
    type HasPlateOff<Peg: Natural> = True;
}
