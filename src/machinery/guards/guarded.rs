//! Machinery: skip it if you came for the recursions. It writes a public trait's one impl.
//!
//! For `Reverse`, that is:
//!
//! ```text
//! #[diagnostic::do_not_recommend]
//! impl<List> Reverse for List where (List,): Passes + OneOfOurs<List> {
//!     type Output = Answer<<(List,) as Plan>::Job>;
//! }
//! ```
//!
//! So `Output` is the answer of the job that the plan chooses. `reverse.rs` implements `Plan`, and
//! `plan.rs` explains `Passes`. With `List` inside a tuple, rustc takes no words from those private
//! traits, and the attribute makes it report their failure as that of `Reverse`.
//!
//! The attribute has a price. It hides a refusal too, if the trait is only a bound on a function,
//! and on the next trait solver always. So a public trait's message states all of its limits.
//!
//! Six impls are written by hand instead:
//!
//! - `Play` and `SolutionFor` must name the broken rule, which the attribute would hide.
//! - `Solve` and `Height` have a supertrait, which beside a tuple would be a second error.
//! - `Place` has a plan for its peg alone, so that `N: Height` is enough for `Start<N>`.
//! - `Join` is called all through a tower, which this way would compile far more slowly.

/// After `ours` come the arguments that can't be a user's type: see `coherence.rs`.
macro_rules! guarded {
    (
        $Trait:ident<$($Argument:ident),*> for $T:ident,
        ours: $($Ours:ident)+,
        mod $name:ident,
        Job: $Gives:ident
    ) => {
        #[doc(hidden)]
        #[diagnostic::do_not_recommend]
        impl<$T, $($Argument),*> $Trait<$($Argument),*> for $T
        where
            ($T,): $name::Passes<$($Argument),*> $(+ $crate::machinery::guards::OneOfOurs<$Ours>)+,
        {
            type Output = $crate::machinery::guards::Answer<<($T,) as $name::Plan<$($Argument),*>>::Job>;
            const SEALED: Sealed = Sealed;
        }

        $crate::machinery::guards::plan! { mod $name<$($Argument),*>, Job: $Gives, Self: Sized }
    };
}
pub(crate) use guarded;
