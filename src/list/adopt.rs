//! Machinery: skip it if you came for the recursions. `adopt!` cuts another crate's list into a
//! tree, as ours are cut, and then joins that up.

/// Defines a metafunction that turns anyone's cons list into this crate's, with the same items.
///
/// `adopt!(pub Adopt, Ours: TheirCons, TheirNil)` defines the trait `Adopt`, with an `Output`, and
/// its alias `Ours<List>`. The visibility is optional. It needs no `recursion_limit`, up to
/// [the limits](crate::guide::design#limits) on a list's length.
///
/// [The page on testing](crate::guide::testing#types-of-your-own) judges a solver's list this way.
///
/// The cons is the name or path of a type with two parameters, the head and the tail. For any other
/// shape, give it an alias:
///
/// ```
/// # use type_hanoi::prelude::*;
/// type Pair<Head, Tail> = (Head, Tail);
/// adopt!(Adopt, Ours: Pair, ());
///
/// assert_solves!(Ours<(Move<U1, U0, U2>, ())>, plates = 1);
/// ```
///
/// If the cons has a bound on its head or its tail,
/// [adopt it by hand](crate::guide::using#a-cons-with-a-bound).
#[macro_export]
macro_rules! adopt {
    ($visibility:vis $Adopt:ident, $Ours:ident: $TheirCons:path, $TheirNil:ty $(,)?) => {
        /// A list that can be turned into one of `type_hanoi`'s.
        $visibility trait $Adopt {
            /// The same items, in `type_hanoi`'s `Cons` and `Nil`.
            type Output;
        }

        /// The list's items, in `type_hanoi`'s `Cons` and `Nil`.
        $visibility type $Ours<__List> = <__List as $Adopt>::Output;

        const _: () = {
            // The impls use these aliases, so their parameters hide no name of the user's, and a
            // type of the wrong shape is an error here, and not in each of 65 impls.
            use $crate::__private::ListOfAtMost4096Items as __Cut;
            use $TheirCons as __TheirCons;
            type __Cons<Head, Tail> = __TheirCons<Head, Tail>;
            type __Nil = $TheirNil;
            pub struct __Family;

            $crate::__with_batch!($crate::__cut!(__Cut, __Family, __Cons, __Nil, [] []));

            impl $Adopt for __Nil {
                type Output = $crate::Nil;
            }

            impl<__Head, __Tail> $Adopt for __Cons<__Head, __Tail>
            where
                Self: $crate::__private::Regroup<__Family, Tree: $crate::__private::JoinTree>,
            {
                type Output = <<Self as $crate::__private::Regroup<__Family>>::Tree as $crate::__private::JoinTree>::Onto<$crate::Nil>;
            }
        };
    };
    ($($other:tt)*) => {
        ::core::compile_error!("write the trait and alias to define, then their two types: `adopt!(Adopt, Ours: TheirCons, TheirNil)`");
    };
}
