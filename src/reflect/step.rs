//! One move, from type to value.

use typenum::Unsigned;

use crate::sealed::Sealed;
use crate::types::Move;
use crate::values::Step;
use crate::values::message::require;

/// A [`Move`] that can be read as a value.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// assert_eq!(Move::<U3, U0, U2>::STEP, Step { plate: 3, from: 0, to: 2 });
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a move",
    note = "a move is `Move<Plate, From, To>`, with typenum unsigned integers such as `U3`"
)]
pub trait Reflect {
    /// The move as a value. A plate outside 1 to 128, or a peg above 7, is a compile error.
    const STEP: Step;
    #[doc(hidden)]
    const SEALED: Sealed;
}

#[diagnostic::do_not_recommend]
impl<Plate: Unsigned, From: Unsigned, To: Unsigned> Reflect for Move<Plate, From, To> {
    // Checked here, since a panic in a list's const would print the whole list. The error quotes
    // the `require` line, so that is kept short.
    const STEP: Step = {
        let checked = Step::narrow(Plate::I128, From::I128, To::I128);
        require(checked)
    };
    const SEALED: Sealed = Sealed;
}
