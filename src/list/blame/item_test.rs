//! Machinery: skip it if you came for the recursions. It words the error of an item that fails.
//!
//! The two steps are those of `machinery/guards/plan.rs`. `Meets` has a rival, so rustc blames the
//! item, and not some clause deep in the user's impl. A second trait, which has the message, then
//! fails too. It has an unknown type in it, so rustc doesn't recommend it as a bound.

use crate::machinery::guards::{Absent, Never};

/// An item that passes `Test`.
pub trait Meets<Test> {
    type Passed;
}

#[diagnostic::do_not_recommend]
impl<Item, Test> Meets<Test> for Item
where
    Absent<Item>: Never,
{
    type Passed = ();
}

/// Defines a test. It is given the trait that its error names, with the message, in which `{Self}`
/// is the item; the test's own name; and the clause that an item must meet.
macro_rules! item_test {
    (
        $(#[$message:meta])*
        trait $Trait:ident, struct $Test:ident<$($Op:ident)?>, for $Item:ident where $($clause:tt)+
    ) => {
        pub struct $Test<$($Op)?>($crate::machinery::marker::Holds<($($Op,)?)>);

        $(#[$message])*
        pub trait $Trait<$($Op,)? Unknown: ?Sized>: $crate::list::blame::Meets<$Test<$($Op)?>> {
            type Outcome;
        }

        const _: () = {
            use $crate::list::blame::{Meets, One, Try};
            use $crate::machinery::guards::{Absent, Never};

            #[diagnostic::do_not_recommend]
            impl<$Item, $($Op)?> Meets<$Test<$($Op)?>> for $Item where $($clause)+ {
                type Passed = ();
            }

            #[diagnostic::do_not_recommend]
            impl<$Item: Meets<$Test<$($Op)?>>, $($Op,)? Unknown> $Trait<$($Op,)? Unknown> for $Item {
                type Outcome = ();
            }

            #[diagnostic::do_not_recommend]
            impl<$Item, $($Op,)? Unknown: ?Sized> $Trait<$($Op,)? Unknown> for $Item
            where
                Absent<$Item>: Never,
            {
                type Outcome = ();
            }

            impl<$Item: Meets<$Test<$($Op)?>>, $($Op)?> Try<$Test<$($Op)?>> for One<$Item> {
                type Passed = <$Item as $Trait<$($Op,)? $Item::Passed>>::Outcome;
            }
        };
    };
}
pub(crate) use item_test;
