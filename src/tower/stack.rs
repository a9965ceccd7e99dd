//! The plates on one peg: a list of their numbers, the top one first.

use typenum::{U0, Unsigned};

use crate::list::cons::{Cons, Nil};
use crate::numbers::Natural;

pub trait Stack {
    /// The plates as a bit set, plate 1 lowest.
    const PLATES: u128;
}

impl Stack for Nil {
    const PLATES: u128 = 0;
}

impl<Top: Unsigned, Below: Stack> Stack for Cons<Top, Below> {
    const PLATES: u128 = (1 << (Top::U128 - 1)) | Below::PLATES;
}

/// Apart from `Stack`, which takes the solver a level deeper for each plate. A move needs only this.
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
