//! Machinery: skip it if you came for the recursions. It takes a metafunction from its arguments to
//! its job, or to one true error if rustc can't read them.
//!
//! An argument may be of the wrong kind, as in `Reversed<u8>`. Or it may be a generic `List` whose
//! bound was forgotten. Left to itself, rustc blames the innermost bound that it could not prove,
//! and recommends that: "consider restricting `List` with trait `Cut`". That trait is private, and
//! would not be enough. It should recommend `Reverse`.
//!
//! Here is what `guarded!` writes for `Reverse`, less its attributes:
//!
//! ```text
//! impl<List> Reverse for List where (List,): Passes + OneOfOurs<List> {
//!     type Output = Answer<<(List,) as Plan>::Job>;
//! }
//!
//! trait Plan { type Job; }                  `reverse.rs` implements this, for lists
//! trait Passes: Plan<Job: GivesAny> {}      there is a plan, and its job is no refusal
//! trait Known<Job: ?Sized>: Plan {}         fails whenever `Plan` does
//!
//! impl<T: Plan<Job: GivesAny> + Known<T::Job>> Passes for T {}
//! impl<T: Plan, Job> Known<Job> for T {}
//!
//! impl<T> Plan for T where Absent<T>: Never { .. }               three rivals, which never hold
//! impl<T> Plan for T where Absent<(T,)>: Never { .. }
//! impl<T, Job: ?Sized> Known<Job> for T where Absent<T>: Never {}
//! ```
//!
//! For `Reversed<u8>`, it works in three steps:
//!
//! 1. `Plan` fails. When several impls match and none holds, rustc blames the trait and looks no
//!    deeper, so `Cut` is never named. The rivals see to it that several match.
//! 2. `Known` fails too, and as it implies `Plan`, rustc reports it alone. Its `Job` is unknown,
//!    and rustc recommends no bound that has an unknown type in it.
//! 3. `#[diagnostic::do_not_recommend]` on the first impl makes rustc report that as `Reverse`.
//!
//! The attribute has a price. It hides a refusal too, if the trait is only a bound on a function,
//! and on the next trait solver always. So a public trait's message states all of its limits.
//! `Play` and `SolutionFor` must name the broken rule, so they go without the attribute.

use crate::machinery::marker::Holds;

/// `Absent<T>: Never` is false of every `T`, so an impl that asks for it overlaps with no other.
pub trait Never {}
pub struct Absent<T>(Holds<T>);

/// Writes a public trait's one impl, and its `plan!`. After `ours` come the arguments that can't be
/// a user's type: see `coherence.rs`.
macro_rules! guarded {
    ($Trait:ident<$($Argument:ident),*> for $T:ident, ours: $($Ours:ident)+, mod $name:ident, Job: $Gives:ident) => {
        #[doc(hidden)]
        #[diagnostic::do_not_recommend]
        impl<$T, $($Argument),*> $Trait<$($Argument),*> for $T
        where
            ($T,): $name::Passes<$($Argument),*> $(+ $crate::machinery::guards::OneOfOurs<$Ours>)+,
        {
            type Output = $crate::machinery::guards::Answer<<($T,) as $name::Plan<$($Argument),*>>::Job>;
            const SEALED: Sealed = Sealed;
        }

        $crate::machinery::guards::plan! { mod $name<$($Argument),*>, Job: $Gives; }
    };
}
pub(crate) use guarded;

/// Writes the module of `Plan`, `Passes` and `Known`.
///
/// A public impl that is written by hand may have further bounds. Given after `where Self`, they
/// are implied by `Known`, so they add no second error. `Self` is then bare, not in a tuple, and
/// rustc may take its headline from these traits, so they need a message. A default keeps an
/// argument out of errors.
macro_rules! plan {
    (
        mod $name:ident<$($Argument:ident $(= $Default:ty)?),*> $(where Self: [$($Super:tt)+])?, Job: $Gives:ident;
        $(#[$message:meta])?
    ) => {
        #[allow(missing_docs, reason = "reachable only through `__private`")]
        pub mod $name {
            use super::*;
            use $crate::machinery::guards::{Absent, Never};

            $(#[$message])?
            pub trait Plan<$($Argument),*> {
                /// What the guards choose: the job that was asked for, or a refusal.
                type Job;
            }

            $(#[$message])?
            pub trait Passes<$($Argument $(= $Default)?),*>: Sized + Plan<$($Argument,)* Job: $Gives> $(+ $($Super)+)? {}

            impl<T: Plan<$($Argument,)* Job: $Gives>, $($Argument),*> Passes<$($Argument),*> for T
            where
                T: Known<$($Argument,)* <T as Plan<$($Argument),*>>::Job>,
            {
            }

            $(#[$message])?
            pub trait Known<$($Argument,)* Job: ?Sized>: Sized + Plan<$($Argument),*> $(+ $($Super)+)? {}

            #[diagnostic::do_not_recommend]
            impl<T: Plan<$($Argument),*> $(+ $($Super)+)?, $($Argument,)* Job> Known<$($Argument,)* Job> for T {}

            // `Plan` has two rivals, as its real impl may not even match.
            #[diagnostic::do_not_recommend]
            impl<T, $($Argument),*> Plan<$($Argument),*> for T where Absent<T>: Never {
                type Job = ();
            }

            #[diagnostic::do_not_recommend]
            impl<T, $($Argument),*> Plan<$($Argument),*> for T where Absent<(T,)>: Never {
                type Job = ();
            }

            // To check this impl, rustc assumes its clause, under which the real impl would hold
            // too, and the two would be ambiguous. `?Sized` prevents that: the real one needs a
            // sized `Job`.
            #[diagnostic::do_not_recommend]
            impl<T $(: $($Super)+)?, $($Argument,)* Job: ?Sized> Known<$($Argument,)* Job> for T
            where
                Absent<T>: Never,
            {
            }
        }
    };
}
pub(crate) use plan;
