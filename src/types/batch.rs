//! Why long lists need no `recursion_limit`.
//!
//! An impl on `Cons<Head, Tail>` that asks the same of `Tail` takes the solver one level deeper for
//! each cell, and the solver stops at 128 levels. An impl that matches 64 cells at once reaches
//! 64 times as far. Each shorter list then needs an impl of its own, to end the recursion.

/// Calls `$short!(H1 .. Hn)` for each n from 0 to 63, and `$full!(H1 .. H64)`.
///
/// Measured, 64 is the best size: smaller batches recurse too deep for 12 plates, and larger ones
/// build slower, both this crate and its users' lists.
macro_rules! for_each_batch {
    ($short:ident, $full:ident) => {
        for_each_batch!($short, $full, []
            H1 H2 H3 H4 H5 H6 H7 H8 H9 H10 H11 H12 H13 H14 H15 H16
            H17 H18 H19 H20 H21 H22 H23 H24 H25 H26 H27 H28 H29 H30 H31 H32
            H33 H34 H35 H36 H37 H38 H39 H40 H41 H42 H43 H44 H45 H46 H47 H48
            H49 H50 H51 H52 H53 H54 H55 H56 H57 H58 H59 H60 H61 H62 H63 H64
        );
    };
    ($short:ident, $full:ident, [$($head:ident)*]) => {
        $full!($($head)*);
    };
    ($short:ident, $full:ident, [$($head:ident)*] $next:ident $($later:ident)*) => {
        $short!($($head)*);
        for_each_batch!($short, $full, [$($head)* $next] $($later)*);
    };
}
pub(crate) use for_each_batch;
