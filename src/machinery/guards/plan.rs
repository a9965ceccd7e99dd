//! Machinery: skip it if you came for the recursions. It takes a metafunction from its arguments to
//! its job, or to one true error if rustc can't read them.
//!
//! An argument may be of the wrong kind, as in `Reversed<u8>`. Or it may be a generic `List` whose
//! bound was forgotten. Left to itself, rustc blames the innermost bound that it could not prove,
//! and recommends that: "consider restricting `List` with trait `Cut`". That trait is private, and
//! would not be enough. It should recommend `Reverse`.
//!
//! So each metafunction has three traits. For `Reverse`, `plan!` writes:
//!
//! ```text
//! trait Plan { type Job; }                  `reverse.rs` implements this, for lists
//! trait Known<Job: ?Sized>: Plan {}         fails whenever `Plan` does
//! trait Passes: Plan<Job: GivesAny> {}      there is a plan, and its job is no refusal
//!
//! impl<T: Plan, Job> Known<Job> for T {}
//! impl<T: Plan<Job: GivesAny> + Known<T::Job>> Passes for T {}
//! ```
//!
//! `Plan` and `Known` also get *rivals*: impls that match any type, and never hold. For
//! `Reversed<u8>`, it works in two steps:
//!
//! 1. `Plan` fails. When several impls match and none holds, rustc blames the trait and looks no
//!    deeper, so `Cut` is never named. The rivals see to it that several match.
//! 2. `Known` fails too, and as it implies `Plan`, rustc reports it alone. Its `Job` is unknown,
//!    and rustc recommends no bound that has an unknown type in it.

use crate::machinery::marker::Holds;

/// `Absent<T>: Never` is false of every `T`, so an impl that asks for it overlaps with no other.
pub trait Never {}
pub struct Absent<T>(Holds<T>);

/// Writes the module of the three traits. It is given:
///
/// - their message, if rustc may print one of theirs, which it does when `Self` is the user's own
///   type and not a tuple;
/// - the module's name, and the metafunction's other arguments. One that has its default
///   value stays out of errors;
/// - after `Job`, what the job must give;
/// - after `Self`, the other bounds of the public impl. `Known` implies them, so that they add no
///   second error.
macro_rules! plan {
    (
        $(#[$message:meta])*
        mod $name:ident<$($Argument:ident $(= $Default:ty)?),*>,
        Job: $Gives:ident,
        Self: $($Bounds:tt)+
    ) => {
        pub mod $name {
            use super::*;
            use $crate::machinery::guards::{Absent, Never};

            $(#[$message])*
            pub trait Plan<$($Argument),*> {
                /// What the guards choose: the job that was asked for, or a refusal.
                type Job;
            }

            // Two rivals, as the real impl may not even match.
            #[diagnostic::do_not_recommend]
            impl<T, $($Argument),*> Plan<$($Argument),*> for T where Absent<T>: Never {
                type Job = ();
            }

            #[diagnostic::do_not_recommend]
            impl<T, $($Argument),*> Plan<$($Argument),*> for T where Absent<(T,)>: Never {
                type Job = ();
            }

            $(#[$message])*
            pub trait Known<$($Argument,)* Job: ?Sized>: Plan<$($Argument),*> + $($Bounds)+ {}

            #[diagnostic::do_not_recommend]
            impl<T, $($Argument,)* Job> Known<$($Argument,)* Job> for T
            where
                T: Plan<$($Argument),*> + $($Bounds)+,
            {
            }

            // To check this rival, rustc assumes its clause, under which the real impl would hold
            // too, and the two would be ambiguous. `?Sized` prevents that: the real one needs a
            // sized `Job`.
            #[diagnostic::do_not_recommend]
            impl<T, $($Argument,)* Job: ?Sized> Known<$($Argument,)* Job> for T
            where
                Absent<T>: Never,
                T: $($Bounds)+,
            {
            }

            $(#[$message])*
            pub trait Passes<$($Argument $(= $Default)?),*>:
                Plan<$($Argument,)* Job: $Gives> + $($Bounds)+
            {
            }

            impl<T, $($Argument),*> Passes<$($Argument),*> for T
            where
                T: Plan<$($Argument,)* Job: $Gives>,
                T: Known<$($Argument,)* <T as Plan<$($Argument),*>>::Job>,
            {
            }
        }
    };
}
pub(crate) use plan;
