//! One move, from type to value.

use typenum::{U1, Unsigned};

use super::Move;
use crate::machinery::sealed::Sealed;
use crate::values::message::{Message, message, require};
use crate::values::{Hop, Step, check_numbers};

/// A move that can be read as a value: a [`Move`], a pair of pegs such as `(U0, U2)`, or a type of
/// your own with an [`AsHop`].
///
/// The trait is sealed: only this crate can implement it.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// assert_eq!(Move::<U3, U0, U2>::STEP, Step { plate: 3, from: 0, to: 2 });
/// ```
#[diagnostic::on_unimplemented(
    message = "a move is needed here, or in generic code the bound `Reflect`",
    note = "a move is `Move<Plate, From, To>`, with typenum unsigned integers such as `U3`, or a type of yours with an impl of `AsHop`; `Mapped` turns a list of other tuples into moves",
    note = "to see why such an impl fails, make the call by hand: `<{Self} as AsHop>::HOP`, with its names imported"
)]
pub trait Reflect {
    /// The move as a value. No plate, a plate outside 1 to 128, or a peg above 7, is a compile
    /// error.
    const STEP: Step;
    /// The same for `audit.rs`, which needs no plate, and wants no panic.
    #[doc(hidden)]
    const __HOP: HopOrNumbers;
    #[doc(hidden)]
    const SEALED: Sealed;
}

/// The numbers are a plate and two pegs, one of which is out of range.
pub type HopOrNumbers = Result<Hop, [u128; 3]>;

#[diagnostic::do_not_recommend]
impl<Plate: Unsigned, From: Unsigned, To: Unsigned> Reflect for Move<Plate, From, To> {
    const STEP: Step = require(check_numbers([Plate::U128, From::U128, To::U128]));
    const __HOP: HopOrNumbers = hop_if_in_range([Plate::U128, From::U128, To::U128]);
    const SEALED: Sealed = Sealed;
}

// The lesson ends here. The rest is for moves that may name no plate.

#[diagnostic::do_not_recommend]
impl<From: Unsigned, To: Unsigned> Reflect for (From, To) {
    const STEP: Step = require(Err(NO_PLATE));
    const __HOP: HopOrNumbers = match Move::<U1, From, To>::__HOP {
        Ok(hop) => Ok(Hop { plate: None, ..hop }),
        numbers => numbers,
    };
    const SEALED: Sealed = Sealed;
}

/// A move type of your own. A list of such items is a [`Sequence`](crate::Sequence), so the
/// assertions take it. If the list is your own too, see [`adopt!`](crate::adopt). A tuple can't
/// have this impl, so [map it to a move](crate::guide::testing#types-of-your-own).
///
/// ```
/// use type_hanoi::prelude::*;
///
/// struct Lift<const FROM: u8, const TO: u8>;
///
/// impl<const FROM: u8, const TO: u8> AsHop for Lift<FROM, TO> {
///     const HOP: Hop = Hop { plate: None, from: FROM, to: TO };
/// }
///
/// assert_solves!(list![Lift<1, 3>], plates = 1, names = PegNames::FromOne);
/// ```
// For the `STEP` of a type that is not known to be `Reflect`, rustc takes its words from here.
#[diagnostic::on_unimplemented(
    message = "`{Self}` needs an impl of `AsHop`, or in generic code a bound: `Reflect` to read its `STEP`, and otherwise `AsHop`",
    note = "to bound a call's result, name it by a new parameter, as in `List: Nth<K, Output = R>, R: Reflect`",
    note = "you can't write that impl for a tuple, or for another crate's type: `Mapped` turns a list of those into `Move`s, or pairs of typenum integers"
)]
pub trait AsHop {
    /// The move that this type stands for.
    const HOP: Hop;
}

#[diagnostic::do_not_recommend]
impl<Item: AsHop> Reflect for Item {
    const STEP: Step = require(as_step(Item::HOP));
    const __HOP: HopOrNumbers = Ok(Item::HOP);
    const SEALED: Sealed = Sealed;
}

const NO_PLATE: Message = message!(
    "a `Step` needs a plate, and this move names none: give it one, or read its list with `hops()` in place of `STEPS`; `LEN` and the assertions need no plate"
);

const fn as_step(Hop { plate, from, to }: Hop) -> Result<Step, Message> {
    match plate {
        Some(plate) => check_numbers([plate as u128, from as u128, to as u128]),
        None => Err(NO_PLATE),
    }
}

const fn hop_if_in_range(numbers: [u128; 3]) -> HopOrNumbers {
    match check_numbers(numbers) {
        Ok(Step { plate, from, to }) => Ok(Hop { plate: Some(plate), from, to }),
        Err(_) => Err(numbers),
    }
}
