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
//! Only the third has the bare item as its `Self`, and nothing waits for it. rustc chooses no impl
//! until it knows `Self`, so in `Mapped<list![_], Op>`, to wait would keep the `_` from being
//! inferred. But the message does need it there: an item that is a long list is cut short as
//! `Self`, and spelled out in full as a trait's argument.

use super::One;
use crate::machinery::guards::{Absent, Never};

/// `Self` is `One` item, which passes `Test`.
pub trait Meets<Test> {
    /// `()`. To name `Asked` makes rustc work that out, without waiting for it.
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
