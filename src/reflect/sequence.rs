//! A list of moves, from type to value.

use typenum::{Len, U0};

use super::Cells;
use crate::sealed::Sealed;
use crate::types::{Cons, Nil};
use crate::values::Steps;

/// A list of moves or a [`Tower`](crate::Tower), read as values.
///
/// Both also implement [`typenum::Len`], which gives their length as a type.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// fn last<S: Sequence>() -> Option<Step> {
///     S::STEPS.iter().last()
/// }
/// assert_eq!(last::<MoveTower<U5>>(), last::<Tower<U5>>());
/// ```
///
/// For a long list, prefer passing `S::STEPS` to a plain function. A generic function carries
/// its list's type in debug info, which is slow to build beyond a few hundred moves.
#[diagnostic::on_unimplemented(
    message = "this is not a sequence of moves",
    note = "a sequence is a `Tower`, or a list of moves such as `MoveTower<U3>` or `moves![(1, 0 => 2)]`",
    note = "heights, plates and pegs are typenum unsigned integers, such as `U3`"
)]
pub trait Sequence {
    /// The number of moves.
    const LEN: u128 = Self::STEPS.len();
    /// The moves. A list's are read from its cells.
    const STEPS: Steps;
    #[doc(hidden)]
    const SEALED: Sealed;
}

#[diagnostic::do_not_recommend]
impl Sequence for Nil {
    const STEPS: Steps = Steps::list(Self::BLOCK);
    const SEALED: Sealed = Sealed;
}

#[diagnostic::do_not_recommend]
impl<Head, Tail> Sequence for Cons<Head, Tail>
where
    Self: Cells,
{
    const STEPS: Steps = Steps::list(Self::BLOCK);
    const SEALED: Sealed = Sealed;
}

impl Len for Nil {
    type Output = U0;

    fn len(&self) -> U0 {
        U0::new()
    }
}

impl<Head, Tail> Len for Cons<Head, Tail>
where
    Self: Cells,
{
    type Output = <Self as Cells>::Count<U0>;

    fn len(&self) -> Self::Output {
        Default::default()
    }
}
