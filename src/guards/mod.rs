//! Why bad input gets one short error, and not an overflow.
//!
//! rustc works on all of an impl's where-clauses together, so a bound such as "at most 12" beside
//! a recursion does not stop the recursion. The checks must come first. So a metafunction is
//! written as a *job*, a type that does nothing until it is [`Eval`]uated, and each check picks
//! either the job or a *refusal*: a job that always fails, in our words.

mod checks;
pub mod refusals;

pub use checks::{AtMost, Below, BothAtMost, Differ, Equal, ThreePegs};

use crate::types::Holds;

/// A job for the trait solver.
pub trait Eval {
    type Output;
}

pub type Answer<Job> = <Job as Eval>::Output;

/// The job that gives `T`.
pub struct Ready<T>(Holds<T>);

impl<T> Eval for Ready<T> {
    type Output = T;
}

/// Defines a trait for jobs whose answer meets some bounds.
///
/// Asking for it in a where-clause, in place of `Eval`, also shortens errors. rustc then meets the
/// refusal first through `Output`, where it has no chain of impls to quote the user's types from.
macro_rules! promise {
    ($Name:ident: $($bounds:tt)+) => {
        pub trait $Name: $crate::guards::Eval<Output: $($bounds)+> {}
        impl<Job: $crate::guards::Eval<Output: $($bounds)+>> $Name for Job {}
    };
}
pub(crate) use promise;

promise!(GivesUnsigned: typenum::Unsigned);
