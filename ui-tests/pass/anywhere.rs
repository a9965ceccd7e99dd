//! Each list function stands wherever a type does. This is one table, of functions by lengths by
//! places. Give a new function a row in `functions!`, and it is tried in all of them.

#![allow(dead_code)]

use std::marker::PhantomData as P;

use type_hanoi::prelude::*;
use type_hanoi::typenum::{Length, True};

/// It has a clause, which can't be proved while its item is still to be inferred.
struct Optional;

impl<Item: Copy> Apply<Item> for Optional {
    type Output = Option<Item>;
}

struct Always;

impl<Item: Copy> Apply<Item> for Always {
    type Output = True;
}

struct PairWith<Other>(Other);

impl<Item, Other> Apply<Item> for PairWith<Other> {
    type Output = (Item, Other);
}

struct Prepend;

impl<Acc, Item> Combine<Acc, Item> for Prepend {
    type Output = Cons<Item, Acc>;
}

struct Link<Head, Tail>(Head, Tail);
adopt!(Adopt, Ours: Link, ());

struct Linked;

impl<Acc, Item> Combine<Acc, Item> for Linked {
    type Output = Link<Item, Acc>;
}

struct Lift<T>(T);

impl<T> AsHop for Lift<T> {
    const HOP: Hop = Hop { plate: None, from: 0, to: 2 };
}

/// A function's `Call<T>` has `T` among its arguments, and `Answer<T>` is its result, written out.
macro_rules! places {
    () => {
        fn takes(_: P<Call<&u8>>) {}

        fn closure() {
            fn each(f: impl Fn(P<Call<&u8>>)) {
                f(P);
            }
            each(|_| ());
            each(|_: P<Answer<&u8>>| ());
        }

        fn closure_s_result() {
            fn each(_: impl Fn(&u8) -> P<Call<&u8>>) {}
            each(|_| P::<Answer<_>>);
        }

        fn closure_in_generic_code<T>(f: impl Fn(P<Call<&T>>)) -> impl Fn(P<Answer<&T>>) {
            f
        }

        fn pointer() -> for<'a> fn(P<Answer<&'a u8>>) {
            let pointer: for<'a> fn(P<Call<&'a u8>>) = takes;
            pointer
        }

        fn object(f: &dyn Fn(P<Call<&u8>>)) -> &dyn Fn(P<Answer<&u8>>) {
            f(P);
            f
        }

        fn clause() {
            fn needs()
            where
                for<'a> P<Call<&'a u8>>: Into<P<Answer<&'a u8>>>,
            {
            }
            needs();
        }

        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        struct Derived<'a>(P<Call<&'a u8>>);

        trait Lends {
            type Lent<'a>: Into<P<Answer<&'a u8>>>;
        }

        impl Lends for () {
            type Lent<'a> = P<Call<&'a u8>>;
        }

        fn opaque(_: &u8) -> impl Into<P<Call<&u8>>> {
            P::<Answer<_>>
        }

        async fn awaited(it: P<Call<&u8>>) -> P<Answer<&u8>> {
            it
        }

        fn inferred() {
            fn item_of<T: Copy>(_: P<Call<T>>) -> P<T> {
                P
            }
            item_of(P::<Answer<char>>);
            let _: P<Call<_>> = P::<Answer<char>>;
        }
    };
}

/// Each list has `T`, and `$Other`s to make up its length.
macro_rules! functions {
    ($($Other:ty)*) => {
        rows! {
            joined_left: Joined<list![T $(, $Other)*], list![bool]> => list![T, $($Other,)* bool];
            joined_right: Joined<list![bool], list![$($Other,)* T]> => list![bool, $($Other,)* T];
            joined_all_of_one: JoinedAll<list![list![T $(, $Other)*]]> => list![T $(, $Other)*];
            joined_all_of_many: JoinedAll<list![list![T] $(, list![$Other])*]> => list![T $(, $Other)*];
            mapped: Mapped<list![T $(, $Other)*], Optional> => list![Option<T> $(, Option<$Other>)*];
            mapped_by: Mapped<list![u8 $(, $Other)*], PairWith<T>> => list![(u8, T) $(, ($Other, T))*];
            filtered: Filtered<list![T $(, $Other)*], Always> => list![T $(, $Other)*];
            reversed: Reversed<list![T $(, $Other)*]> => list![$($Other,)* T];
            folded: Folded<list![T $(, $Other)*], Prepend, Nil> => list![$($Other,)* T];
            folded_onto: Folded<list![u8 $(, $Other)*], Prepend, list![T]> => list![$($Other,)* u8, T];
            adopted: Ours<Folded<list![T $(, $Other)*], Linked, ()>> => list![$($Other,)* T];
            indexed: MoveAt<list![Lift<T> $(, Lift<$Other>)*], U0> => Lift<T>;
            first_item: ItemAt<list![T $(, $Other)*], U0> => T;
            last_item: ItemAt<list![$($Other,)* T], Length<list![$($Other),*]>> => T;
            nested: Reversed<Filtered<list![$($Other,)* T], Always>> => list![T $(, $Other)*];
        }
    };
}

macro_rules! rows {
    ($($function:ident: $Call:ty => $Answer:ty;)+) => {$(
        mod $function {
            use crate::*;

            type Call<T> = $Call;
            type Answer<T> = $Answer;
            places!();
        }
    )+};
}

/// Each length has the `u8`s of the one before it, and some more.
macro_rules! lengths {
    ([$($Earlier:ty)*] $length:ident: [$($More:ty)*], $($later:tt)*) => {
        mod $length {
            functions!($($Earlier)* $($More)*);
        }
        lengths!([$($Earlier)* $($More)*] $($later)*);
    };
    ([$($Earlier:ty)*]) => {};
}

// A group has up to 8 items, and a batch 64.
lengths! {
    []
    of_1: [],
    of_8: [u8 u8 u8 u8 u8 u8 u8],
    of_9: [u8],
    of_63: [
        u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8
        u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8 u8
    ],
    of_64: [u8],
    of_65: [u8],
}

fn main() {}
