//! Machinery: skip it if you came for the recursions. It is how macros write lists.

/// A list of any types: `list![A, B]` is `Cons<A, Cons<B, Nil>>`.
///
/// It takes up to 1,023 items, with no `recursion_limit`. [`JoinedAll`](crate::JoinedAll)
/// makes a longer list of several.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// assert_eq!(show::<list![U1, (u8, char), list![]]>().to_string(), "[U1, (u8, char), []]");
/// ```
#[macro_export]
macro_rules! list {
    () => { $crate::Nil };
    ($($Item:ty),+ $(,)?) => {
        $crate::__at_most_1023!(
            ($($Item)+) => { $crate::__cons![$($Item),+; $crate::Nil] }
            else { $crate::__no_type!("too many items: `list!` takes at most 1,023; write several lists, and put them together with `JoinedAll`") }
        )
    };
    ($($other:tt)*) => {
        $crate::__no_type!("write types, with commas between: `list![U1, char]`")
    };
}

/// `__cons![A, B; Tail]` is `Cons<A, Cons<B, Tail>>`. After `with`, another cell can be named.
///
/// It opens every `Cons<` and then closes them all, so it needs no recursion. `$never` matches
/// nothing: it only makes the `>` repeat once for each head.
#[doc(hidden)]
#[macro_export]
macro_rules! __cons {
    (with $Cons:ident: $($head:ty $([$never:tt])?),*; $tail:ty) => {
        $($Cons<$head,)* $tail $($($never)? >)*
    };
    ($($head:ty $([$never:tt])?),*; $tail:ty) => {
        $($crate::Cons<$head,)* $tail $($($never)? >)*
    };
}

/// The first type in braces, if the parentheses hold at most 1,023 items, and else the second.
///
/// A much longer type would crash rustc before any trait could refuse it, so a macro must count.
/// Each round drops 32 items and one of 32 dots. If the dots run out, there were 1,024 or more.
#[doc(hidden)]
#[macro_export]
macro_rules! __at_most_1023 {
    ($items:tt => $List:tt else $Else:tt) => {
        $crate::__at_most_1023!([. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .] $items $List $Else)
    };
    ([] $items:tt $List:tt { $($Else:tt)* }) => { $($Else)* };
    (
        [. $($dots:tt)*]
        (
            $_1:tt $_2:tt $_3:tt $_4:tt $_5:tt $_6:tt $_7:tt $_8:tt
            $_9:tt $_10:tt $_11:tt $_12:tt $_13:tt $_14:tt $_15:tt $_16:tt
            $_17:tt $_18:tt $_19:tt $_20:tt $_21:tt $_22:tt $_23:tt $_24:tt
            $_25:tt $_26:tt $_27:tt $_28:tt $_29:tt $_30:tt $_31:tt $_32:tt
            $($later:tt)*
        )
        $List:tt $Else:tt
    ) => {
        $crate::__at_most_1023!([$($dots)*] ($($later)*) $List $Else)
    };
    ($dots:tt $few:tt { $($List:tt)* } $Else:tt) => { $($List)* };
}

/// `compile_error!` where a type belongs. Alone it would stand for `()`, and cause further errors.
#[doc(hidden)]
#[macro_export]
macro_rules! __no_type {
    ($why:literal) => {
        $crate::__private::FromLiteral<{ ::core::compile_error!($why) }>
    };
}
