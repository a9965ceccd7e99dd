//! An assertion's arguments, from the user's tokens to values that a `const fn` can take.

#![allow(missing_docs, reason = "reachable only through `__private`")]

use crate::game::judge::{Attempt, Numeral};
use crate::machinery::guards::Answer;
use crate::position::pegs::{GivesPosition, Position};
use crate::position::position_macro::Written;
use crate::values::message::Message;
use crate::values::{Board, Hop, PuzzleError, Slices, Step, Steps, worded};

/// The options as a slice of settings. It takes them one by one, to see
/// a type such as `Start<U3>` before rustc tries to read it as a comparison.
#[doc(hidden)]
#[macro_export]
macro_rules! __settings {
    ([$($done:tt)*] $(,)?) => { &[$($done)*] };
    ($done:tt, $name:ident = $($path:ident)::+ < $($argument:ty),+ > $($rest:tt)*) => {
        $crate::__not_a_value!($name, $($path)::+, $($argument),+)
    };
    ($done:tt, $name:ident = $($path:ident)::+ ::< $($argument:ty),+ > $(, $($rest:tt)*)?) => {
        $crate::__not_a_value!($name, $($path)::+, $($argument),+)
    };
    ([$($done:tt)*], $name:ident = $value:expr $(, $($rest:tt)*)?) => {
        $crate::__settings!([$($done)* $crate::__setting!($name = $value),] $(, $($rest)*)?)
    };
    ($($other:tt)*) => {
        ::core::compile_error!("write each option as `name = value`, as in `assert_solves!(Moves, plates = 3)`; the options are `plates`, `from`, `pegs`, `start`, `to`, `goal`, `rules` and `names`")
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __not_a_value {
    ($name:ident, $($path:ident)::+, $($argument:ty),+) => {
        ::core::compile_error!(::core::concat!(
            "`", ::core::stringify!($name), "` takes a value, and this is a type: for a position, write `",
            $(::core::stringify!($path), "::",)+ "<", ::core::stringify!($($argument),+), ">::BOARD`"
        ))
    };
}

#[doc(hidden)]
#[macro_export]
#[rustfmt::skip]
macro_rules! __setting {
    (plates = $value:expr) => { $crate::__private::Setting::Plates($crate::__whole!($value)) };
    (from = $value:expr) => { $crate::__private::Setting::From($crate::__whole!($value)) };
    (to = $value:expr) => { $crate::__private::Setting::To($crate::__whole!($value)) };
    (pegs = $value:expr) => { $crate::__private::Setting::Pegs($crate::__whole!($value)) };
    (rules = $value:expr) => { $crate::__private::Setting::Rules($value) };
    (names = $value:expr) => { $crate::__private::Setting::Names($value) };
    (start = $value:expr) => { $crate::__private::Setting::Start($crate::__private::Given($value).board_or_result()) };
    (goal = $value:expr) => { $crate::__private::Setting::Goal($crate::__private::Given($value).board_or_result()) };
    ($name:ident = $value:expr) => { $crate::__private::Setting::Unknown(::core::stringify!($name)) };
}

/// An integer of any type, whole. `>> 0` compiles only for integers, so `2.7` is refused, and not
/// cut to 2.
///
/// The two `let`s use reserved names, as each would clash with any const of the same name beside
/// the assertion.
#[doc(hidden)]
#[macro_export]
macro_rules! __whole {
    ($number:expr) => {{
        let __text = ::core::stringify!($number);
        let __n = $number >> 0;
        $crate::__private::Unchecked::of(__text, __n as ::core::primitive::i128, __n > 0)
    }};
}

/// A type's moves, as an attempt. The caller writes `Tested<..>` itself, so that the last line of
/// its error names the assertion, and not this macro.
#[doc(hidden)]
#[macro_export]
macro_rules! __sequence {
    ($Moves:ty) => {
        $crate::__private::Attempt::of_sequence(<$Moves as $crate::Sequence>::__AUDITED)
    };
}

/// What stood in braces, as an attempt. `$side` is a module in `sides.rs`.
#[doc(hidden)]
#[macro_export]
macro_rules! __steps {
    // An empty array has no item type to tell its method by.
    ($side:ident: $(&)? []) => { $crate::__sequence!($crate::Nil) };
    ($side:ident: $($steps:tt)*) => {
        <_ as $crate::__private::$side::IsMoves>::TESTED
            .to_right($crate::__private::Given({ $($steps)* }))
            .steps_or_result()
    };
}

/// A value of one of several types, a `Result` among them as `unwrap` is not const. Const code
/// can't call a trait's method, so each type has a method of the same name.
pub struct Given<T>(pub T);

impl Given<Board> {
    pub const fn board_or_result(self) -> Result<Board, PuzzleError> {
        Ok(self.0)
    }
}

impl Given<Result<Board, PuzzleError>> {
    pub const fn board_or_result(self) -> Result<Board, PuzzleError> {
        self.0
    }
}

impl<const CHECKED: bool, A, B, C> Given<Written<CHECKED, A, B, C>>
where
    Written<CHECKED, A, B, C>: GivesPosition,
{
    pub const fn board_or_result(self) -> Result<Board, PuzzleError> {
        Ok(Answer::<Written<CHECKED, A, B, C>>::BOARD)
    }
}

/// A type whose `Given` has the method `steps_or_result`.
pub trait InBraces {}

impl InBraces for Steps {}
impl InBraces for Result<Steps, PuzzleError> {}

impl Given<Steps> {
    pub const fn steps_or_result(self) -> Result<Attempt<'static>, Message> {
        Attempt::of(Ok(self.0))
    }
}

impl Given<Result<Steps, PuzzleError>> {
    pub const fn steps_or_result(self) -> Result<Attempt<'static>, Message> {
        Attempt::of(worded(self.0))
    }
}

/// A slice of each `$Item`, and by way of that, an array and a reference to one.
macro_rules! arrays {
    ($(<$($Part:ident),*> $Item:ty => $Attempt:ty: $items:ident => $attempt:expr;)+) => {$(
        impl<$($Part: Numeral),*> InBraces for &[$Item] {}
        impl<const N: usize, $($Part: Numeral),*> InBraces for [$Item; N] {}
        impl<const N: usize, $($Part: Numeral),*> InBraces for &[$Item; N] {}

        impl<'a, $($Part),*> Given<&'a [$Item]> {
            pub const fn steps_or_result(self) -> Result<$Attempt, Message> {
                let $items = self.0;
                Ok($attempt)
            }
        }

        impl<const N: usize, $($Part),*> Given<[$Item; N]> {
            pub const fn steps_or_result<'a>(&'a self) -> Result<$Attempt, Message> {
                Given(self.0.as_slice()).steps_or_result()
            }
        }

        impl<'a, const N: usize, $($Part),*> Given<&'a [$Item; N]> {
            pub const fn steps_or_result(self) -> Result<$Attempt, Message> {
                Given(self.0.as_slice()).steps_or_result()
            }
        }
    )+};
}

arrays! {
    <> Step => Attempt<'a>: steps => Attempt::Steps(Slices::One(steps));
    <> Hop => Attempt<'a>: hops => Attempt::Hops(Slices::One(hops));
    <Peg> (Peg, Peg) => Attempt<'a, u8, Peg>: pairs => Attempt::Pairs(pairs);
    <Plate, Peg> (Plate, Peg, Peg) => Attempt<'a, Plate, Peg>: triples => Attempt::Triples(triples);
}
