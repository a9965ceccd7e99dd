//! Machinery: skip it if you came for the recursions. It is why bad input gets one short error,
//! and not an overflow.
//!
//! rustc works on all of an impl's where-clauses together, so a bound such as "at most 12" beside a
//! recursion does not stop the recursion. The check must come first. That takes three things:
//!
//! - a *job*: a type that stands for some work, and does nothing until it is [`Eval`]uated;
//! - a *refusal*: a job that always fails, in our words;
//! - a *guard*: an `If` that chooses between a refusal and the job that was asked for.
//!
//! Here is `solve.rs` at work, on a good height and a bad one:
//!
//! ```text
//!                                MoveTower<U3>              MoveTower<U13>
//! 1. the alias asks for          U3: Solve<U0, U2, U1>      U13: Solve<U0, U2, U1>
//! 2. are the arguments numbers?  yes                        yes
//! 3. the guard: Above<N, U12>    False                      True
//! 4. the job that it chooses     Carrying<U3, U0, U2, U1>   TooTallToList
//! 5. `Eval` of that job needs    U3: Carry<U0, U2, U1>      YourInput: FitsInAList
//! 6. and so                      the recursion runs         nothing implements that trait,
//!                                                           and rustc prints its message
//! ```
//!
//! `Carrying<U13, ..>` is named in step 3, but never evaluated. Steps 2 to 4 are the `Plan` impl
//! in `solve.rs`. `plan.rs` has the error for step 2, and `refusals.rs` those for step 6.

mod coherence;
mod guarded;
mod job;
mod plan;
pub mod refusals;

pub use coherence::OneOfOurs;
pub use job::{Answer, Eval, GivesAny, GivesUnsigned, Ready};
pub use plan::{Absent, Never};

pub(crate) use job::gives;
pub(crate) use {guarded::guarded, plan::plan};
