//! A list's move at an index: a fold counts down to it.

use super::Find;
use crate::guards::Eval;
use crate::metafunctions::{Combine, Fold, Folded};
use crate::types::{Cons, Move, Natural, Previous};

impl<Head, Tail, K> Eval for Find<Cons<Head, Tail>, K>
where
    Cons<Head, Tail>: Fold<CountDown, K>,
{
    type Output = Folded<Cons<Head, Tail>, CountDown, K>;
}

/// Its accumulator is the number of moves still to pass, and then the move that was found.
pub struct CountDown;

#[diagnostic::do_not_recommend]
impl<Left: Natural, Item> Combine<Left, Item> for CountDown {
    type Output = Left::IfZero<Item, Previous<Left>>;
}

#[diagnostic::do_not_recommend]
impl<Plate, From, To, Item> Combine<Move<Plate, From, To>, Item> for CountDown {
    type Output = Move<Plate, From, To>;
}
