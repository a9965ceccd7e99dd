//! Machinery: skip it if you came for the recursions. It gets a list of lists ready for `JoinAll`:
//! it cuts each inner list into its tree, and counts their items.
//!
//! To cut or count a long list takes most of the solver's depth. So each impl here takes a whole
//! piece of the outer list. A recursion over that piece would leave too little for its last item.

use typenum::U0;

use super::balance::NoTrees;
use super::cut::Cut;
use super::tree::{Batch, Counted, Then, for_each_piece};
use crate::list::as_list::AsList;
use crate::list::cons::Nil;
use crate::machinery::numbers::{Natural, Plus};
use crate::{__cons, __paired};

/// `Self` is the outer list's tree.
pub trait CutInner {
    /// The same tree, with each inner list's own tree in that list's place.
    type Trees;
}

/// `Self` is such a tree of trees.
pub trait Totalled {
    /// The number of items in the inner trees.
    type Total: Natural;
}

impl<First: CutInner, Second: CutInner> CutInner for Then<First, Second> {
    type Trees = Then<First::Trees, Second::Trees>;
}

impl<First: Totalled, Second: Totalled> Totalled for Then<First, Second> {
    type Total = Plus<First::Total, Second::Total>;
}

macro_rules! cut_and_total {
    ($Piece:ty => $($Item:ident)*) => {
        impl<$($Item: AsList<List: Cut>),*> CutInner for $Piece {
            type Trees = piece!($(<$Item::List as Cut>::TreeAfter<NoTrees>),*);
        }

        impl<$($Item: Counted),*> Totalled for $Piece {
            type Total = sum!($($Item::Count),*);
        }
    };
}

/// Up to 8 items make a group, and more make a batch.
macro_rules! piece {
    ($A:ty, $B:ty, $C:ty, $D:ty, $E:ty, $F:ty, $G:ty, $H:ty, $($Later:ty),+) => {
        Batch<($A, $B, $C, $D, $E, $F, $G, $H, $($Later),+)>
    };
    ($($Item:ty),*) => { __cons![$($Item),*; Nil] };
}

macro_rules! sum {
    () => { U0 };
    ($($N:ty),+) => { __paired!([Plus] $($N),+) };
}

for_each_piece!(cut_and_total);
