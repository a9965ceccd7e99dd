//! Concatenation.
//!
//! ```text
//! join([],           rhs) = rhs
//! join([head, ..tail], rhs) = [head, ..join(tail, rhs)]
//! ```
//!
//! Written as two impls, that overflows at 128 moves. `Cells::Onto` is the same recursion, taking
//! 64 heads at a time.

use typenum::Len;

use crate::reflect::{Cells, Sequence};
use crate::sealed::Sealed;
use crate::types::{Cons, Move, Nil};

/// Concatenation. Each side is a list of moves or one [`Move`]; the result is a flat list.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// type Away = MoveTower<U2, U0, U1>;
/// type Back = MoveTower<U2, U1, U2>;
/// assert_moves_eq!(Joined<Joined<Away, Move<U3, U0, U2>>, Back>, MoveTower<U3>);
/// ```
///
/// Lists are matched many cells at a time, so in generic code `Tail: Join<Rhs>` does not prove
/// `Cons<Head, Tail>: Join<Rhs>`. State the bound that you use, and recurse over a list with
/// [`Fold`](crate::Fold).
#[diagnostic::on_unimplemented(
    message = "`Join` needs a list of moves or one `Move` on each side",
    note = "a `Tower` is not written out: `MoveTower` is the same moves as a list"
)]
pub trait Join<Rhs> {
    /// The moves of `Self`, then those of `Rhs`.
    type Output: Sequence + Len;
    #[doc(hidden)]
    const SEALED: Sealed;
}

/// The moves of `Lhs`, then those of `Rhs`: the result of [`Join`].
///
/// ```
/// # use type_hanoi::prelude::*;
/// assert_eq!(Joined::<MoveTower<U3>, Move<U4, U0, U1>>::LEN, 8);
/// ```
pub type Joined<Lhs, Rhs> = <Lhs as Join<Rhs>>::Output;

#[doc(hidden)]
impl<Lhs: AsList, Rhs: AsList> Join<Rhs> for Lhs
where
    Lhs::List: Cells<Onto<Rhs::List>: Sequence + Len>,
{
    type Output = <Lhs::List as Cells>::Onto<Rhs::List>;
    const SEALED: Sealed = Sealed;
}

/// A list as it is, and one move as a list of one.
#[diagnostic::on_unimplemented(
    message = "a list of moves or one `Move` is needed here",
    label = "not a list",
    note = "a `Tower` is not written out: `MoveTower` is the same moves as a list"
)]
pub trait AsList {
    type List;
}

#[diagnostic::do_not_recommend]
impl AsList for Nil {
    type List = Self;
}

#[diagnostic::do_not_recommend]
impl<Head, Tail> AsList for Cons<Head, Tail> {
    type List = Self;
}

#[diagnostic::do_not_recommend]
impl<Plate, From, To> AsList for Move<Plate, From, To> {
    type List = Cons<Self, Nil>;
}
