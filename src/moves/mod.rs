//! One move as a type, and its way to a value.

pub mod moves_macro;
pub mod sequence;

use typenum::{U1, Unsigned};

use crate::list::cons::{Cons, Nil};
use crate::list::sides::{LeftSide, RightSide};
use crate::machinery::guards::OneOfOurs;
use crate::machinery::marker::{Holds, common_traits};
use crate::machinery::sealed::Sealed;
use crate::values::message::{Message, message, require};
use crate::values::{AsHop, Hop, Step, check_numbers};

/// One move: `Plate` goes from peg `From` to peg `To`. All three are typenum integers.
///
/// Plates are 1 to 128 and pegs 0 to 7. `From` may equal `To`: the move is then illegal, but
/// still a move.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// assert_eq!(Move::<U1, U0, U2>::STEP.to_string(), "plate-1, (0 => 2)");
/// ```
pub struct Move<Plate, From, To>(Holds<(Plate, From, To)>);

common_traits!(Move<Plate, From, To>);
impl<T, Plate, From, To> OneOfOurs<Move<Plate, From, To>> for T {}

/// On either side of a `Join`, one move is a list of one.
impl<Plate, From, To> LeftSide for Move<Plate, From, To> {
    type Tree = Cons<Self, Nil>;
}

impl<Plate, From, To> RightSide for Move<Plate, From, To> {
    type List = Cons<Self, Nil>;
    type Count = U1;
}

/// A move that can be read as a value.
///
/// The trait is sealed: only this crate can implement it. For a move type of your own, implement
/// [`AsHop`].
///
/// ```
/// use type_hanoi::prelude::*;
///
/// assert_eq!(Move::<U3, U0, U2>::STEP, Step { plate: 3, from: 0, to: 2 });
/// ```
#[diagnostic::on_unimplemented(
    message = "a move is needed here, or in generic code the bound `Reflect`",
    note = "a move is `Move<Plate, From, To>`, with typenum unsigned integers such as `U3`, or a type with an impl of `AsHop`"
)]
pub trait Reflect {
    /// The move as a value. No plate, a plate outside 1 to 128, or a peg above 7, is a compile
    /// error.
    const STEP: Step;
    /// The move, for an assertion. It is right only if there is no `__FLAW`.
    #[doc(hidden)]
    const __HOP: Hop;
    /// A `Move`'s numbers, if one is out of range.
    #[doc(hidden)]
    const __FLAW: Option<[u128; 3]> = None;
    /// A compile error if there is a `__FLAW`.
    #[doc(hidden)]
    const __REFUSAL: () = ();
    #[doc(hidden)]
    const SEALED: Sealed;
}

#[diagnostic::do_not_recommend]
impl<Plate: Unsigned, From: Unsigned, To: Unsigned> Reflect for Move<Plate, From, To> {
    const STEP: Step = require(check_numbers([Plate::U128, From::U128, To::U128]));
    const __HOP: Hop = Hop { plate: Some(Plate::U8), from: From::U8, to: To::U8 };
    const __FLAW: Option<[u128; 3]> = {
        let numbers = [Plate::U128, From::U128, To::U128];
        if check_numbers(numbers).is_ok() { None } else { Some(numbers) }
    };
    const __REFUSAL: () = { _ = Self::STEP };
    const SEALED: Sealed = Sealed;
}

/// A pair of pegs moves whichever plate is on top.
#[diagnostic::do_not_recommend]
impl<From: Unsigned, To: Unsigned> Reflect for (From, To) {
    const STEP: Step = require(as_step(Self::__HOP));
    const __HOP: Hop = Hop { plate: None, ..Move::<U1, From, To>::__HOP };
    const __FLAW: Option<[u128; 3]> = Move::<U1, From, To>::__FLAW;
    const __REFUSAL: () = Move::<U1, From, To>::__REFUSAL;
    const SEALED: Sealed = Sealed;
}

#[diagnostic::do_not_recommend]
impl<Item: AsHop> Reflect for Item {
    const STEP: Step = require(as_step(Item::HOP));
    const __HOP: Hop = Item::HOP;
    const SEALED: Sealed = Sealed;
}

const fn as_step(Hop { plate, from, to }: Hop) -> Result<Step, Message> {
    match plate {
        Some(plate) => check_numbers([plate as u128, from as u128, to as u128]),
        None => Err(message!(
            "a `Step` needs a plate, and this move names none: give it one, or use only `LEN` and the assertions"
        )),
    }
}
