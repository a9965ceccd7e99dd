//! The number of items in a tree.
//!
//! Every tree is known to have one, so `Len` needs no bound on a list's tree. To prove such a bound,
//! rustc would have to build the tree, even where nobody asks for the length.

use typenum::{U0, U64};

use super::tree::{Batch, Then};
use crate::list::cons::{Cons, Nil};
use crate::numbers::{Natural, Next, Plus};

pub trait Counted {
    type Count: Natural;
}

impl Counted for Nil {
    type Count = U0;
}

impl<Head, Tail: Counted> Counted for Cons<Head, Tail> {
    type Count = Next<Tail::Count>;
}

impl<First: Counted, Second: Counted> Counted for Then<First, Second> {
    type Count = Plus<First::Count, Second::Count>;
}

impl<Items> Counted for Batch<Items> {
    type Count = U64;
}
