//! Machinery: skip it if you came for the recursions. It words the error of `Joined<List, Nil>`.
//!
//! `Join` asks that its result be a `Sequence`. With `Nil` on the right, that result is `List`
//! itself, and when a bound on `Self` fails, rustc prints that bound's message. So a list of
//! numbers would be told to use `adopt!`, and not `Concatenated`.
//!
//! But when several impls match and none holds, rustc prints the trait's own message. So these are
//! rivals: impls that match too, and never hold.
//!
//! Another trait around `Sequence` would also change the message, but it would take a level of
//! depth from every short join. The rivals take none, unless the list names a generic parameter and
//! is joined to `Nil`. That can take about 3 levels.

use super::{Absent, Never};
use crate::__cons;
use crate::list::cons::Nil;
use crate::list::join::Join;
use crate::sealed::Sealed;

/// A rival for each length below 8, and one for 8 cells or more.
///
/// A single rival, for `Cons<Head, Tail>`, would also hide the error that a short list lacks its
/// `Nil`. One for each length of a batch would make this crate a third slower to build.
macro_rules! rivals {
    ([$($Head:ident)*] $Next:ident $($Later:ident)+) => {
        rivals!(impl<$($Head,)* $Next> for __cons![$($Head,)* $Next; Nil]);
        rivals!([$($Head)* $Next] $($Later)+);
    };
    ([$($Head:ident)*] $Last:ident) => {
        rivals!(impl<$($Head,)* $Last, Tail> for __cons![$($Head,)* $Last; Tail]);
    };
    (impl<$($Parameter:ident),+> for $List:ty) => {
        #[doc(hidden)]
        #[diagnostic::do_not_recommend]
        impl<$($Parameter),+> Join<Nil> for $List
        where
            Absent<Self>: Never,
        {
            type Output = Nil;
            const SEALED: Sealed = Sealed;
        }
    };
}

rivals!([] H1 H2 H3 H4 H5 H6 H7 H8);
