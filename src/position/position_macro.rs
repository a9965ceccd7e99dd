//! Machinery: skip it if you came for the recursions. `position!` checks its literals as a value,
//! and then turns them into a type.

use typenum::Unsigned;

use super::pegs::Pegs;
use crate::list::reverse::{Reverse, Reversed};
use crate::machinery::guards::{Answer, Eval};
use crate::machinery::marker::Holds;
use crate::tower::MaxHeight;
use crate::values::message::{Message, message};
use crate::values::{Board, Unchecked, const_try, worded};

/// Any [`Position`](crate::Position): the plates on pegs 0, 1 and 2, each from the bottom up.
///
/// The plates are 1 to n, at most 64. A position that can't exist is a compile error. An assertion
/// takes one as its `start` or `goal`.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// type Here = position![[3], [], [2, 1]];
/// assert!(Here::BOARD.plates_on(2).eq([2, 1]));
/// ```
#[macro_export]
macro_rules! position {
    ([$($a:literal),* $(,)?], [$($b:literal),* $(,)?], [$($c:literal),* $(,)?] $(,)?) => {
        $crate::__private::WrittenPosition::<
            {
                $crate::__private::require($crate::__private::check_position([
                    &[$(::core::stringify!($a)),*],
                    &[$(::core::stringify!($b)),*],
                    &[$(::core::stringify!($c)),*],
                ]));
                true
            },
            $crate::__plates![$($a)*],
            $crate::__plates![$($b)*],
            $crate::__plates![$($c)*],
        >
    };
    ($($other:tt)*) => {
        // In this shape it causes no further error, as a type or as a value.
        $crate::__private::WrittenPosition::<
            { ::core::compile_error!("a position has three pegs, each a list of literals from the bottom up: `position![[3], [], [2, 1]]`") },
            $crate::Nil,
            $crate::Nil,
            $crate::Nil,
        >
    };
}

/// One peg's literals, as a list. Thousands would crash rustc before `check_position` could refuse
/// them, so they are left out.
#[doc(hidden)]
#[macro_export]
macro_rules! __plates {
    ($($plate:literal)*) => {
        $crate::__at_most_1023!(
            ($($plate)*) => { $crate::__cons![$($crate::__literal!($plate)),*; $crate::Nil] }
            else { $crate::Nil }
        )
    };
}

/// Judges a written position by the rules for values, which can name the wrong plate.
pub const fn check_position(written: [&[&'static str]; 3]) -> Result<Board, Message> {
    let [a, b, c] = written;
    let count = a.len() + b.len() + c.len();
    let most = MaxHeight::USIZE;
    if count > most {
        return Err(message!("{} plates are too many: a position has at most {}", count, most));
    }
    let [room_a, room_b, room_c] = &mut [[0; MaxHeight::USIZE]; 3];
    worded(Board::from_pegs(&[
        const_try!(read_into(room_a, a)),
        const_try!(read_into(room_b, b)),
        const_try!(read_into(room_c, c)),
    ]))
}

const fn read_into<'a>(room: &'a mut [u8], written: &[&'static str]) -> Result<&'a [u8], Message> {
    let plates = room.split_at_mut(written.len()).0;
    let mut level = 0;
    while level < written.len() {
        plates[level] =
            const_try!(Unchecked::read(written[level]).in_range("plate", 1, MaxHeight::U8));
        level += 1;
    }
    Ok(plates)
}

/// `CHECKED` is the const that calls `check_position`. If it panics, no position is made, so code
/// that uses this one adds no second error.
pub type WrittenPosition<const CHECKED: bool, A, B, C> = Answer<Written<CHECKED, A, B, C>>;

/// Where a value belongs, as in `start = position![..]`, the macro's path names this variant.
pub enum Written<const CHECKED: bool, A, B, C> {
    WrittenPosition,
    Unused(Holds<(A, B, C)>),
}
pub use Written::*;

/// A peg is written from the bottom up, and kept from the top down.
impl<A: Reverse, B: Reverse, C: Reverse> Eval for Written<true, A, B, C> {
    type Output = Pegs<Reversed<A>, Reversed<B>, Reversed<C>>;
}
