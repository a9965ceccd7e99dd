//! A position, from type to value.

use crate::sealed::Sealed;
use crate::types::{Pegs, Stack};
use crate::values::Board;

/// Up to 64 plates on pegs 0, 1 and 2, as a type.
///
/// Positions come from [`Start`](crate::Start), [`position!`](crate::position) and
/// [`Played`](crate::Played). Equal positions are the same type, however they were reached.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// type Begun = Played<Start<U3>, Move<U1, U0, U2>>;
/// assert_eq!(Ok(Begun::BOARD), Board::from_pegs(&[&[3, 2], &[], &[1]]));
/// ```
///
/// rustc can't tell two positions apart in impl headers. To implement something for one position,
/// bound a parameter with [`typenum::Same`]: `where P: Same<Start<U3, U2>>`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a position",
    note = "write one such as `Start<U3>` or `position![[3], [], [2, 1]]`"
)]
pub trait Position {
    /// The position as a value.
    const BOARD: Board;
    #[doc(hidden)]
    const SEALED: Sealed;
}

#[diagnostic::do_not_recommend]
impl<A: Stack, B: Stack, C: Stack> Position for Pegs<A, B, C> {
    const BOARD: Board = Board::from_stacks(A::PLATES, B::PLATES, C::PLATES);
    const SEALED: Sealed = Sealed;
}
