//! A position written with literals: checked as a value, then turned into a type.

use super::height::MAX_HEIGHT;
use super::{Combine, Fold, Folded};
use crate::guards::{Answer, Eval};
use crate::types::{AsPlate, Cons, Holds, Literal, Nil, Pegs, PlateNumber};
use crate::values::message::{Message, message, narrow, worded};
use crate::values::{Board, const_try};

/// Any [`Position`](crate::Position): the plates on pegs 0, 1 and 2, each from the bottom up.
///
/// The plates are 1 to n, at most 64. A position that can't exist is a compile error.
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
        $crate::__private::WrittenPosition<
            {
                $crate::__private::require($crate::__private::check_position([&[$($a),*], &[$($b),*], &[$($c),*]]));
                true
            },
            $crate::__cons![$($crate::__private::Literal<$a>),*; $crate::Nil],
            $crate::__cons![$($crate::__private::Literal<$b>),*; $crate::Nil],
            $crate::__cons![$($crate::__private::Literal<$c>),*; $crate::Nil],
        >
    };
    ($($other:tt)*) => {
        $crate::__no_type!("a position has three pegs, each a list of literals from the bottom up: `position![[3], [], [2, 1]]`")
    };
}

/// Judges a written position by the rules for values, which can name the wrong plate.
pub const fn check_position(written: [&[i128]; 3]) -> Result<Board, Message> {
    let [a, b, c] = written;
    let count = a.len() + b.len() + c.len();
    if count > MAX_HEIGHT as usize {
        return Err(message!(count, " plates are too many: a position has at most ", MAX_HEIGHT));
    }
    let [room_a, room_b, room_c] = &mut [[0; MAX_HEIGHT as usize]; 3];
    worded(Board::from_pegs(&[
        const_try!(narrow_into(room_a, a)),
        const_try!(narrow_into(room_b, b)),
        const_try!(narrow_into(room_c, c)),
    ]))
}

const fn narrow_into<'a>(room: &'a mut [u8], written: &[i128]) -> Result<&'a [u8], Message> {
    let plates = room.split_at_mut(written.len()).0;
    let mut level = 0;
    while level < written.len() {
        plates[level] = const_try!(narrow("plate", written[level], 1, MAX_HEIGHT));
        level += 1;
    }
    Ok(plates)
}

/// If `CHECKED` panics, the literals are never read, and so give no second error.
pub type WrittenPosition<const CHECKED: bool, A, B, C> = Answer<Written<CHECKED, A, B, C>>;

pub struct Written<const CHECKED: bool, A, B, C>(Holds<(A, B, C)>);

impl<A: Fold<PileUp, Nil>, B: Fold<PileUp, Nil>, C: Fold<PileUp, Nil>> Eval
    for Written<true, A, B, C>
{
    type Output = Pegs<Folded<A, PileUp, Nil>, Folded<B, PileUp, Nil>, Folded<C, PileUp, Nil>>;
}

/// Puts each plate on the one written before it, which leaves the top plate first.
pub struct PileUp;

#[diagnostic::do_not_recommend]
impl<Below, const PLATE: i128> Combine<Below, Literal<PLATE>> for PileUp
where
    Literal<PLATE>: AsPlate,
{
    type Output = Cons<PlateNumber<PLATE>, Below>;
}
