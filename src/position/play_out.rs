//! Machinery: skip it if you came for the recursions. It is the fold of a whole game, with a guard
//! on the number of moves.
//!
//! `Fold` has such a guard too, but where `Fold` is a bound, rustc hides its refusal. So a game
//! that is too long opens as a foul, which the referee carries to the end like any other.

use super::legality::Foul;
use super::referee::{Outcome, Referee};
use crate::list::batch::{CountOf, IsTooLong, Regroup};
use crate::list::fold::{Absorb, Absorbed};
use crate::machinery::guards::refusals::TooLongToPlay;
use crate::machinery::numbers::If;

/// `Self` is a list of moves, and `State` the game before the first of them.
pub trait PlayOut<State> {
    /// The game after the last.
    type End: Outcome;
}

pub type PlayedOut<List, State> = <List as PlayOut<State>>::End;

impl<List: Regroup, State> PlayOut<State> for List
where
    UnlessTooLong<List, State>: Absorb<Referee, List::Tree, Output: Outcome>,
{
    type End = Absorbed<UnlessTooLong<List, State>, Referee, List::Tree>;
}

type UnlessTooLong<List, State> = If<IsTooLong<CountOf<List>>, Foul<TooLongToPlay>, State>;
