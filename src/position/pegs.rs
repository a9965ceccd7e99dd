//! A position as a type, and its way to a value.

use crate::machinery::guards::{OneOfOurs, gives};
use crate::machinery::marker::{Holds, common_traits};
use crate::machinery::numbers::{If, IsOdd, IsZero};
use crate::machinery::sealed::Sealed;
use crate::tower::Stack;
use crate::values::Board;

/// How a position is spelled: pegs 0, 1 and 2, each a list of plates with the top one first.
pub struct Pegs<Stack0, Stack1, Stack2>(Holds<(Stack0, Stack1, Stack2)>);

common_traits!(Pegs<Stack0, Stack1, Stack2>);
impl<T, A, B, C> OneOfOurs<Pegs<A, B, C>> for T {}

/// One of three things, by a peg from 0 to 2.
pub type ByPeg<Peg, For0, For1, For2> = If<IsZero<Peg>, For0, If<IsOdd<Peg>, For1, For2>>;

/// Up to 64 plates on pegs 0, 1 and 2, as a type.
///
/// Positions come from [`Start`](crate::Start), [`position!`](crate::position) and
/// [`Played`](crate::Played). Equal positions are the same type, however they were reached.
///
/// The trait is sealed: only this crate can implement it.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// type Begun = Played<Start<U3>, Move<U1, U0, U2>>;
/// assert_eq!(Ok(Begun::BOARD), Board::from_pegs(&[&[3, 2], &[], &[1]]));
/// ```
///
/// rustc can't tell two positions apart in impl headers (E0119). To implement something for one
/// position, bound a parameter with [`typenum::Same`]: `where P: Same<Start<U3, U2>>`.
#[diagnostic::on_unimplemented(
    message = "a position is needed here, or in generic code the bound `Position`",
    label = "not a position, as far as rustc can tell",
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

gives!(GivesPosition: Position);
