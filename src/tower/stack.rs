//! The plates on one peg: a list of their numbers, the top one first.

use typenum::U0;

use crate::list::cons::{Cons, Nil};
use crate::machinery::numbers::Natural;

/// A stack's first cell. That is all that a move looks at, and it is proved in one step, where
/// `Stack` takes the solver a level deeper for each plate.
pub trait TopPlate {
    /// `U0` if there is none.
    type Top: Natural;
}

impl TopPlate for Nil {
    type Top = U0;
}

impl<Top: Natural, Below> TopPlate for Cons<Top, Below> {
    type Top = Top;
}

/// A stack, read to its bottom.
pub trait Stack: TopPlate {
    /// The plates as a bit set, plate 1 lowest.
    const PLATES: u128;
}

impl Stack for Nil {
    const PLATES: u128 = 0;
}

impl<Top: Natural, Below: Stack> Stack for Cons<Top, Below> {
    const PLATES: u128 = (1 << (Top::U128 - 1)) | Below::PLATES;
}
