//! From a metafunction's arguments to its job, or to one true error if rustc can't read them.
//!
//! An argument may be of the wrong kind, as in `MoveTower<String>`. Or it may be a generic `N` whose
//! bound was forgotten. rustc can't tell those apart. Left to itself, it blames the innermost bound
//! that it could not prove, and recommends that:
//!
//! ```text
//! error: the trait bound `N: Natural` is not satisfied
//! help: consider restricting type parameter `N` with trait `Natural`
//! ```
//!
//! `Natural` is private, and would not be enough. The error should be:
//!
//! ```text
//! error: `MoveTower` needs typenum unsigned integers, or in generic code the bound `Solve`
//! help: consider restricting type parameter `N` with trait `Solve`
//! ```
//!
//! Two things see to that. The traits that `plan!` writes gather every failure into one. And
//! `#[diagnostic::do_not_recommend]` on the public impl makes rustc report that as the public trait.
//!
//! The attribute has a price. It hides a refusal too, if the trait is only a bound on a function, and
//! on the next trait solver always. So a public trait's message states all of its limits. `Play` and
//! `SolutionFor` must name the broken rule, so they go without the attribute.

use crate::marker::Holds;

/// `Absent<T>: Never` is false of every `T`, so an impl that asks for it overlaps with no other.
pub trait Never {}
pub struct Absent<T>(Holds<T>);

/// Writes a module of three traits for one metafunction. Its file then implements `Plan`, for the
/// arguments that are of the right kind, and its public impl asks for `Passes`.
///
/// `Self` is the first argument, in a tuple, `(List,)`. A height stays bare, so that these traits can
/// imply `Unsigned`, whose own error would otherwise come second. rustc then takes its headline from
/// them, so they need a message, as they do where the public impl lacks the attribute.
macro_rules! plan {
    (
        mod $name:ident<$($Argument:ident),*> $(where Self: [$($Super:tt)+])?, Job: $Gives:ident;
        $(#[$message:meta])?
    ) => {
        #[allow(missing_docs, reason = "reachable only through `__private`")]
        pub mod $name {
            use super::*;
            use $crate::guards::{Absent, Never};

            $(#[$message])?
            pub trait Plan<$($Argument),*> {
                /// What the guards choose: the job that was asked for, or a refusal.
                type Job;
            }

            /// The arguments have a plan, and its job is no refusal.
            $(#[$message])?
            pub trait Passes<$($Argument),*>: Sized + Plan<$($Argument,)* Job: $Gives> $(+ $($Super)+)? {}

            impl<T: Plan<$($Argument,)* Job: $Gives>, $($Argument),*> Passes<$($Argument),*> for T
            where
                T: Known<$($Argument,)* <T as Plan<$($Argument),*>>::Job>,
            {
            }

            /// Fails whenever `Plan` does, and as it implies `Plan`, rustc reports it alone. `Job` is
            /// then unknown, and rustc recommends no bound that has an unknown type in it.
            $(#[$message])?
            pub trait Known<$($Argument,)* Job: ?Sized>: Sized + Plan<$($Argument),*> $(+ $($Super)+)? {}

            #[diagnostic::do_not_recommend]
            impl<T: Plan<$($Argument),*> $(+ $($Super)+)?, $($Argument,)* Job> Known<$($Argument,)* Job> for T {}

            // When several impls match and none holds, rustc blames the trait, and looks no deeper. So
            // here are rivals that never hold. `Plan` has two, as its real impl may not even match.
            // Without `?Sized`, the real impl of `Known` would apply wherever its rival does.
            #[diagnostic::do_not_recommend]
            impl<T, $($Argument),*> Plan<$($Argument),*> for T where Absent<T>: Never {
                type Job = ();
            }

            #[diagnostic::do_not_recommend]
            impl<T, $($Argument),*> Plan<$($Argument),*> for T where Absent<(T,)>: Never {
                type Job = ();
            }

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
