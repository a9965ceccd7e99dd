//! Machinery: skip it if you came for the recursions. It cuts a list into batches, with one impl
//! for each length below 64, and one for the rest. For a batch of 2, `__cut!` would write:
//!
//! ```text
//! impl Cut for Nil {
//!     type First = Nil;
//!     type Later = Nil;
//!     type TreeAfter<Earlier> = Earlier::Finish<Nil>;
//! }
//! impl<H1> Cut for Cons<H1, Nil> {
//!     type First = Cons<H1, Nil>;
//!     type Later = Nil;
//!     type TreeAfter<Earlier> = Earlier::Finish<Cons<H1, Nil>>;
//! }
//! impl<H1, H2, Tail: Cut> Cut for Cons<H1, Cons<H2, Tail>> {
//!     type First = Batch<(H1, H2)>;
//!     type Later = Tail;
//!     type TreeAfter<Earlier> =
//!         Tail::Later::TreeAfter<Earlier::Push<Then<Batch<(H1, H2)>, Tail::First>>>;
//! }
//! ```
//!
//! `Earlier` holds the trees so far: see `balance.rs`. The last impl takes its tail's first batch
//! too, as on the next trait solver a call costs two levels, and one for each of 64 batches is too
//! many.

use super::balance::{Balancer, NoTrees};
use super::tree::Counted;
use crate::list::cons::{Cons, Nil};

/// The family of lists that are made of our `Cons` and `Nil`. `adopt!` adds other families.
pub struct OurLists;

/// A list of one `Family`, as a shallow tree.
pub trait Regroup<Family = OurLists> {
    type Tree: Counted;
}

pub type TreeOf<List> = <List as Regroup>::Tree;

#[diagnostic::do_not_recommend]
impl<List: Cut<Family>, Family> Regroup<Family> for List {
    type Tree = List::TreeAfter<NoTrees>;
}

/// The recursion behind `Regroup`.
#[diagnostic::on_unimplemented(
    message = "a list is needed here, known down to its end, or in generic code a bound on it",
    note = "a list is `Nil`, or `Cons<Head, Tail>` where `Tail` is a list; after `adopt!`, it is the types given to that"
)]
pub trait Cut<Family = OurLists> {
    /// The tree of the first 64 items, or of all if there are fewer.
    type First: Counted;
    /// The list of the others.
    type Later: Cut<Family>;
    /// The tree of the items in `Earlier`, and then of this list's.
    type TreeAfter<Earlier: Balancer>: Counted;
}

/// Implements `Cut`. Each call adds one item to the two brackets: to the end of the impl's
/// parameters, and to the front of its list.
///
/// That order saves work. The list `H3 H2 H1` has the list before it, `H2 H1`, as its tail, so
/// rustc stores that once. In the order `H1 H2 H3`, no two lists would share a cell.
#[doc(hidden)]
#[macro_export]
macro_rules! __cut {
    // A list that ends before the batch is full.
    ($Cut:ident, $Family:ty, $Cons:ident, $Nil:ty, [$($Parameter:ident)*] [$($Head:ident)*] $next:ident $($later:ident)*) => {
        impl<$($Parameter),*> $Cut<$Family> for $crate::__cons![with $Cons: $($Head),*; $Nil] {
            type First = $crate::__groups!($($Head)*);
            type Later = $Nil;
            type TreeAfter<Earlier: $crate::__private::Balancer> = Earlier::Finish<$crate::__groups!($($Head)*)>;
        }

        $crate::__cut!($Cut, $Family, $Cons, $Nil, [$($Parameter)* $next] [$next $($Head)*] $($later)*);
    };
    // A full batch, and a tail.
    ($Cut:ident, $Family:ty, $Cons:ident, $Nil:ty, [$($Head:ident)*] $backwards:tt) => {
        impl<$($Head,)* Tail: $Cut<$Family>> $Cut<$Family> for $crate::__cons![with $Cons: $($Head),*; Tail] {
            type First = $crate::__private::Batch<($($Head,)*)>;
            type Later = Tail;
            type TreeAfter<Earlier: $crate::__private::Balancer> =
                <Tail::Later as $Cut<$Family>>::TreeAfter<Earlier::Push<
                    $crate::__private::Then<$crate::__private::Batch<($($Head,)*)>, Tail::First>,
                >>;
        }
    };
}

crate::__with_batch!(crate::__cut!(Cut, OurLists, Cons, Nil, [] []));
