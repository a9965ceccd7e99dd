//! How a position is spelled. Users see it only through `Start`, `position!` and `Played`.

use typenum::{U0, U1};

use super::{Cons, Holds, Natural, Nil};

/// Pegs 0, 1 and 2, each a [`Stack`].
pub struct Pegs<Stack0, Stack1, Stack2>(Holds<(Stack0, Stack1, Stack2)>);

/// One of three things, by a peg's number.
pub type ByPeg<Peg, For0, For1, For2> = <Peg as Natural>::Compare<U1, For0, For1, For2>;

/// A list of plates, the top one first.
pub trait Stack {
    /// `U0` if there is none.
    type Top: Natural;
    /// The plates as a bit set, plate 1 lowest.
    const PLATES: u128;
}

impl Stack for Nil {
    type Top = U0;
    const PLATES: u128 = 0;
}

impl<Top: Natural, Below: Stack> Stack for Cons<Top, Below> {
    type Top = Top;
    const PLATES: u128 = (1 << (Top::U128 - 1)) | Below::PLATES;
}
