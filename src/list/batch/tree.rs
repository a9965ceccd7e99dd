//! Machinery: skip it if you came for the recursions. These are the nodes of a list's tree.

use typenum::{U0, U1, U2, U3, U4, U5, U6, U7, U8, U64};

use crate::__cons;
use crate::list::cons::Nil;
use crate::machinery::marker::Holds;
use crate::machinery::numbers::{Natural, Plus};

/// The items of `First`, then those of `Second`.
pub struct Then<First, Second>(Holds<(First, Second)>);

/// Exactly 64 items, as one tuple.
pub struct Batch<Items>(Holds<Items>);

/// The tree for up to 64 items. It takes them 8 at a time, and keeps the groups so far in brackets.
#[doc(hidden)]
#[macro_export]
macro_rules! __groups {
    ([$($Done:ty,)*] $a:ident $b:ident $c:ident $d:ident $e:ident $f:ident $g:ident $h:ident $($later:ident)+) => {
        $crate::__groups!([$($Done,)* $crate::__cons![$a, $b, $c, $d, $e, $f, $g, $h; $crate::Nil],] $($later)+)
    };
    ([$($Done:ty,)*] $($item:ident)*) => {
        $crate::__paired!([$crate::__private::Then] $($Done,)* $crate::__cons![$($item),*; $crate::Nil])
    };
    ($($item:ident)*) => { $crate::__groups!([] $($item)*) };
}

/// `__paired!([Then] A, B, C, D)` is `Then<Then<A, B>, Then<C, D>>`, which is less deep than a
/// chain.
#[doc(hidden)]
#[macro_export]
macro_rules! __paired {
    ($Pair:tt $Only:ty) => { $Only };
    ([$($Pair:tt)+] $First:ty, $Second:ty) => { $($Pair)+<$First, $Second> };
    ($Pair:tt $($First:ty, $Second:ty),+) => {
        $crate::__paired!($Pair $($crate::__paired!($Pair $First, $Second)),+)
    };
    ($Pair:tt $Odd:ty, $($Others:ty),+) => {
        $crate::__paired!($Pair $Odd, $crate::__paired!($Pair $($Others),+))
    };
}

/// Calls a macro with a name for each item of a batch, after the arguments that it has already.
///
/// Measured, 64 is the best size: smaller batches recurse too deep for 12 plates, and larger ones
/// build slower, both this crate and its users' lists.
#[doc(hidden)]
#[macro_export]
macro_rules! __with_batch {
    ($($callback:ident)::+ ! ($($arguments:tt)*)) => {
        $($callback)::+! {
            $($arguments)*
            H1 H2 H3 H4 H5 H6 H7 H8 H9 H10 H11 H12 H13 H14 H15 H16
            H17 H18 H19 H20 H21 H22 H23 H24 H25 H26 H27 H28 H29 H30 H31 H32
            H33 H34 H35 H36 H37 H38 H39 H40 H41 H42 H43 H44 H45 H46 H47 H48
            H49 H50 H51 H52 H53 H54 H55 H56 H57 H58 H59 H60 H61 H62 H63 H64
        }
    };
}

/// A batch's 64 items as one flat tuple: the nearest that Rust comes to C++'s parameter pack.
pub trait Pack {
    /// `Cons<H1, Cons<H2, .. Cons<H64, Rest>>>`, in one step, as C++ expands
    /// `List<Items..., Rest...>`.
    type InFrontOf<Rest>;
    /// The items as a tree of 8 groups, for a recursion that looks at each.
    type Groups;
}

macro_rules! pack {
    ($($Head:ident)*) => {
        impl<$($Head),*> Pack for ($($Head,)*) {
            type InFrontOf<Rest> = __cons![$($Head),*; Rest];
            type Groups = __groups!($($Head)*);
        }
    };
}

__with_batch!(pack!());

/// The number of items in a tree.
///
/// Every tree is known to have one, so `Len` needs no bound on a list's tree. To prove such a
/// bound, rustc would have to build the tree, even where nobody asks for the length.
pub trait Counted {
    type Count: Natural;
}

/// An impl for each length of group. To add one for each item would take rustc longer.
macro_rules! count_groups {
    ($($Count:ty: $($Item:ident)*;)+) => {$(
        impl<$($Item),*> Counted for __cons![$($Item),*; Nil] {
            type Count = $Count;
        }
    )+};
}

count_groups! {
    U0: ;
    U1: A;
    U2: A B;
    U3: A B C;
    U4: A B C D;
    U5: A B C D E;
    U6: A B C D E F;
    U7: A B C D E F G;
    U8: A B C D E F G H;
}

impl<First: Counted, Second: Counted> Counted for Then<First, Second> {
    type Count = Plus<First::Count, Second::Count>;
}

impl<Items> Counted for Batch<Items> {
    type Count = U64;
}

/// Calls `$callback!(Piece => H1 H2 ..)` for each shape that a tree's leaf can have: a batch, and a
/// group of each length.
macro_rules! for_each_piece {
    ($callback:ident) => {
        crate::__with_batch!(for_each_piece!($callback, batch:));
        for_each_piece!($callback, groups: H1 H2 H3 H4 H5 H6 H7 H8);
    };
    ($callback:ident, batch: $($Item:ident)*) => {
        $callback!(crate::list::batch::Batch<($($Item,)*)> => $($Item)*);
    };
    ($callback:ident, groups:) => { $callback!(crate::Nil =>); };
    ($callback:ident, groups: $First:ident $($Item:ident)*) => {
        $callback!(crate::__cons![$First $(, $Item)*; crate::Nil] => $First $($Item)*);
        for_each_piece!($callback, groups: $($Item)*);
    };
}
pub(crate) use for_each_piece;
