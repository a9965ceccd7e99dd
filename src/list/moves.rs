//! One move as a type, and its way to a value.

use typenum::Unsigned;

use crate::marker::{Holds, common_traits};
use crate::sealed::Sealed;
use crate::values::message::require;
use crate::values::{Step, WideStep};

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

/// A [`Move`] that can be read as a value.
///
/// Only this crate can implement it: it is sealed.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// assert_eq!(Move::<U3, U0, U2>::STEP, Step { plate: 3, from: 0, to: 2 });
/// ```
#[diagnostic::on_unimplemented(
    message = "a move is needed here, or in generic code the bound `Reflect`",
    note = "a move is `Move<Plate, From, To>`, with typenum unsigned integers such as `U3`"
)]
pub trait Reflect {
    /// The move as a value. A plate outside 1 to 128, or a peg above 7, is a compile error.
    const STEP: Step;
    /// The move's numbers, unchecked, so that an assertion can report a bad one at the user's line.
    #[doc(hidden)]
    const __WIDE: WideStep;
    #[doc(hidden)]
    const SEALED: Sealed;
}

#[diagnostic::do_not_recommend]
impl<Plate: Unsigned, From: Unsigned, To: Unsigned> Reflect for Move<Plate, From, To> {
    const STEP: Step = require(Self::__WIDE.narrow());
    const __WIDE: WideStep = WideStep::new(Plate::U128, From::U128, To::U128);
    const SEALED: Sealed = Sealed;
}
