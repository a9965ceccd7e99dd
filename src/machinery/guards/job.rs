//! Machinery: skip it if you came for the recursions. A job is work that is done only when asked.

use crate::machinery::marker::Holds;

/// Does the job `Self`.
pub trait Eval {
    type Output;
}

pub type Answer<Job> = <Job as Eval>::Output;

/// The job that has its answer already.
pub struct Ready<T>(Holds<T>);

impl<T> Eval for Ready<T> {
    type Output = T;
}

/// Defines a trait for the jobs whose answer meets some bounds.
///
/// A public impl asks for such a trait, and not for `Eval` itself, to keep errors short. rustc
/// comes to a refusal by two ways, from the impl's where-clause and from its `Output`, and reports
/// the shorter. The extra trait makes the first way longer. That way, the error would end:
///
/// ```text
/// note: required for `Pegs<..>` to implement `Play<Cons<Move<..>, ..a thousand moves more..>>`
/// ```
///
/// By way of `Output`, it has no such line.
macro_rules! gives {
    ($Name:ident $(<$Parameter:ident>)?: $($bounds:tt)+) => {
        /// A job whose answer meets some bounds.
        pub trait $Name$(<$Parameter>)?: $crate::machinery::guards::Eval<Output: $($bounds)+> {}
        impl<Job: $crate::machinery::guards::Eval<Output: $($bounds)+>, $($Parameter)?>
            $Name$(<$Parameter>)? for Job {}
    };
}
pub(crate) use gives;

/// A job that is no refusal. To ask anything of its answer would make rustc work that out again.
pub trait GivesAny: Eval {}
impl<Job: Eval> GivesAny for Job {}

gives!(GivesUnsigned: typenum::Unsigned);
