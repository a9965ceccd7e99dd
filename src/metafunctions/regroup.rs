//! Turns a long list into a shallow tree of short ones, so that `Fold` needs no `recursion_limit`.
//!
//! 4,096 items become 64 batches, of 8 groups, of 8 items. A plain recursion over that goes
//! 64 + 8 + 8 levels deep. It is quick too, since a group has no long tail for rustc to walk.

use crate::__cons;
use crate::types::{Holds, Nil, for_each_batch};

/// The items of `First`, then those of `Second`.
pub struct Then<First, Second>(Holds<(First, Second)>);

#[diagnostic::on_unimplemented(
    message = "`Fold`, `Play` and `SolutionFor` need a list",
    label = "not a list",
    note = "a list is `Nil`, or `Cons<Head, Tail>` where `Tail` is a list",
    note = "a `Tower` is not written out: `MoveTower` is the same moves as a list"
)]
pub trait Regroup {
    type Tree;
}

/// The heads in groups of 8.
macro_rules! groups {
    ($a:ident $b:ident $c:ident $d:ident $e:ident $f:ident $g:ident $h:ident $($later:ident)+) => {
        Then<groups!($a $b $c $d $e $f $g $h), groups!($($later)+)>
    };
    ($($head:ident)*) => { __cons![$($head),*; Nil] };
}

macro_rules! short_list {
    ($($Head:ident)*) => {
        #[diagnostic::do_not_recommend]
        impl<$($Head),*> Regroup for __cons![$($Head),*; Nil] {
            type Tree = groups!($($Head)*);
        }
    };
}

macro_rules! full_batch {
    ($($Head:ident)*) => {
        #[diagnostic::do_not_recommend]
        impl<$($Head,)* Tail: Regroup> Regroup for __cons![$($Head),*; Tail] {
            type Tree = Then<groups!($($Head)*), Tail::Tree>;
        }
    };
}

for_each_batch!(short_list, full_batch);
