//! Machinery: skip it if you came for the recursions. It words the error of an item that fails.
//!
//! The two steps are those of `machinery/guards/plan.rs`. `Accepts` has a rival, so rustc blames
//! the item, and not some clause deep in the user's impl. A second trait, which has the message,
//! then fails too. It has an unknown type in it, so rustc doesn't recommend it as a bound.

use crate::machinery::guards::{Absent, Never};

/// `Self` is a test, which `Item` passes.
///
/// The item can't be `Self`, as rustc chooses no impl until it knows that. The `_` in
/// `Mapped<list![_], Op>` would wait for the map's result, and the map for the `_`.
pub trait Accepts<Item> {
    type Passed;
}

#[diagnostic::do_not_recommend]
impl<Test, Item> Accepts<Item> for Test
where
    Absent<Test>: Never,
{
    type Passed = ();
}

/// Defines a test. It is given the trait that its error names, with the message, which may name
/// `{Item}` and `{Op}`; the test's own name; and the clause that an item must meet.
macro_rules! item_test {
    (
        $(#[$message:meta])*
        trait $Trait:ident, struct $Test:ident<$($Op:ident)?>, for $Item:ident where $($clause:tt)+
    ) => {
        pub struct $Test<$($Op)?>($crate::machinery::marker::Holds<($($Op,)?)>);

        $(#[$message])*
        pub trait $Trait<$Item, $($Op,)? Unknown: ?Sized>: $crate::list::blame::Accepts<$Item> {
            type Outcome;
        }

        const _: () = {
            use $crate::list::blame::{Accepts, One, Try};
            use $crate::machinery::guards::{Absent, Never};

            #[diagnostic::do_not_recommend]
            impl<$Item, $($Op)?> Accepts<$Item> for $Test<$($Op)?> where $($clause)+ {
                type Passed = ();
            }

            #[diagnostic::do_not_recommend]
            impl<Test: Accepts<$Item>, $Item, $($Op,)? Unknown> $Trait<$Item, $($Op,)? Unknown> for Test {
                type Outcome = ();
            }

            #[diagnostic::do_not_recommend]
            impl<Test, $Item, $($Op,)? Unknown: ?Sized> $Trait<$Item, $($Op,)? Unknown> for Test
            where
                Absent<Test>: Never,
            {
                type Outcome = ();
            }

            type Passed<Test, $Item> = <Test as Accepts<$Item>>::Passed;

            impl<$Item, $($Op)?> Try<$Test<$($Op)?>> for One<$Item>
            where
                $Test<$($Op)?>: Accepts<$Item>,
            {
                type Passed =
                    <$Test<$($Op)?> as $Trait<$Item, $($Op,)? Passed<$Test<$($Op)?>, $Item>>>::Outcome;
            }
        };
    };
}
pub(crate) use item_test;
