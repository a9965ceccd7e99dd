//! Machinery: skip it if you came for the recursions. It words the error of an item that fails.
//!
//! When `Mapped` comes to a `char` that `Op` can't take, these three fail:
//!
//! ```text
//! One<char>: Meets<Applies<Op>>            has no result, so the later items wait
//! One<char>: KnownToMeet<Applies<Op>, _>   implies `Meets`, so rustc reports it alone...
//! char: CanBeMapped<Op, _>                 ...as a failure of this, whose impl asks for it
//! ```
//!
//! The first two have a rival, as in `machinery/guards/plan.rs`, so rustc blames them, and not some
//! clause deep in the user's impl. The third has the message. It has an unknown type in it, so
//! rustc doesn't recommend it as a bound.
//!
//! The trait that is waited for has `One<Item>` as its `Self`, and not the bare item, as rustc
//! chooses no impl until it knows `Self`. In `Mapped<list![_], Op>`, the map would wait for the
//! `_`, which can only be inferred from the map's result.
//!
//! The trait with the message does have the bare item. If that is a long list, rustc cuts it short
//! as a `Self`, but would spell it out in full as a trait's argument.

use super::One;
use crate::machinery::guards::{Absent, Never};

/// `Self` is `One` item, which passes `Test`.
pub trait Meets<Test> {
    /// `()`, whatever `Asked` is. So rustc is made to work `Asked` out, but needn't wait for it.
    type Passed<Asked>;
}

#[diagnostic::do_not_recommend]
impl<T, Test> Meets<Test> for T
where
    Absent<T>: Never,
{
    type Passed<Asked> = ();
}

pub type Met<Item, Test, Asked = ()> = <One<Item> as Meets<Test>>::Passed<Asked>;

/// Fails whenever `Meets` does. `Meets` itself would not serve, as rustc proves a bound only once.
pub trait KnownToMeet<Test, Unknown: ?Sized>: Meets<Test> {}

#[diagnostic::do_not_recommend]
impl<T: Meets<Test>, Test, Unknown> KnownToMeet<Test, Unknown> for T {}

#[diagnostic::do_not_recommend]
impl<T, Test, Unknown: ?Sized> KnownToMeet<Test, Unknown> for T where Absent<T>: Never {}

/// Defines a test. It is given the trait that its error names, with the message, in which `{Self}`
/// is the item; the test's own name; and the clause that an item must meet.
macro_rules! item_test {
    (
        $(#[$message:meta])*
        trait $Trait:ident, struct $Test:ident<$($Op:ident)?>, for $Item:ident where $($clause:tt)+
    ) => {
        pub struct $Test<$($Op)?>($crate::machinery::marker::Holds<($($Op,)?)>);

        $(#[$message])*
        pub trait $Trait<$($Op,)? Unknown> {
            type Outcome;
        }

        const _: () = {
            use $crate::list::blame::{KnownToMeet, Meets, Met, One, Try};

            #[diagnostic::do_not_recommend]
            impl<$Item, $($Op)?> Meets<$Test<$($Op)?>> for One<$Item> where $($clause)+ {
                type Passed<Asked> = ();
            }

            #[diagnostic::do_not_recommend]
            impl<$Item, $($Op,)? Unknown> $Trait<$($Op,)? Unknown> for $Item
            where
                One<$Item>: KnownToMeet<$Test<$($Op)?>, Unknown>,
            {
                type Outcome = ();
            }

            impl<$Item, $($Op)?> Try<$Test<$($Op)?>> for One<$Item>
            where
                Self: Meets<$Test<$($Op)?>>,
            {
                // Both `Met`s are `()` if the item passes, and unknown if it fails. The outer one
                // is the result, which the later items wait for. It takes the call of `$Trait` only
                // so that rustc makes that call. The inner one is the `Unknown` of that call, which
                // keeps rustc from recommending `$Trait` as a bound.
                type Passed = Met<
                    $Item,
                    $Test<$($Op)?>,
                    <$Item as $Trait<$($Op,)? Met<$Item, $Test<$($Op)?>>>>::Outcome,
                >;
            }
        };
    };
}
pub(crate) use item_test;
