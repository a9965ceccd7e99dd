//! The public face of `Route`, and its guards. Skip to `travel.rs` for the recursion.

mod layers;
mod travel;

use typenum::{Len, U10};

use self::layers::{Count, CountPlates, Layered, Layers};
use self::travel::{Travel, Travelled};
use crate::machinery::guards::refusals::{PlateCountsDiffer, TooTallToRoute};
use crate::machinery::guards::{Eval, guarded};
use crate::machinery::marker::Holds;
use crate::machinery::numbers::{EitherAbove, Equal, If};
use crate::machinery::sealed::Sealed;
use crate::moves::{GivesList, Sequence};

/// A [`Position`](crate::Position) with the same plates as `Goal`, at most 10.
///
/// Its recursion is `Travel`, in `src/position/route/travel.rs`.
///
/// The trait is sealed: only this crate can implement it.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// fn distance<Here: Reach<Goal>, Goal>() -> u128 {
///     Route::<Here, Goal>::LEN
/// }
/// assert_eq!(distance::<position![[3], [2], [1]], Start<U3, U0>>(), 2);
/// ```
#[diagnostic::on_unimplemented(
    message = "`Route` needs two positions, or in generic code the bound `Reach`",
    label = "one of them is generic, or not a position that the other can reach",
    note = "write one such as `Start<U3>` or `position![[3], [], [2, 1]]`; both need the same number of plates, at most 10",
    note = "for a generic position, add `Here: Reach<Goal>`; to bound the result, name it by a new parameter, as in `Here: Reach<Goal, Output = R>, R: Sequence + Reverse`"
)]
pub trait Reach<Goal> {
    /// A shortest list of moves from `Self` to `Goal`.
    type Output: Sequence + Len;
    #[doc(hidden)]
    const SEALED: Sealed;
}

/// A shortest list of moves from position `Here` to position `Goal`, for up to 10 plates.
///
/// The largest misplaced plate moves twice if that is shorter, and on a tie once. Between two whole
/// towers, it is the same type as [`MoveTower`](crate::MoveTower).
///
/// ```
/// use type_hanoi::prelude::*;
///
/// type Swap = Route<position![[3], [], [2, 1]], position![[2, 1], [], [3]]>;
/// assert_moves_eq!(Swap, moves![(3, 0 => 1), (1, 2 => 1), (2, 2 => 0), (1, 1 => 0), (3, 1 => 2)]);
/// ```
pub type Route<Here, Goal> = <Here as Reach<Goal>>::Output;

guarded! { Reach<Goal> for Here, ours: Here Goal, mod routing, Job: GivesList }

/// Both candidate routes are built, and with more plates that gets slow.
type MaxRouted = U10;

impl<Here: CountPlates, Goal: CountPlates> routing::Plan<Goal> for (Here,) {
    type Job = If<
        EitherAbove<Count<Here>, Count<Goal>, MaxRouted>,
        TooTallToRoute,
        If<Equal<Count<Here>, Count<Goal>>, Travelling<Here, Goal, Count<Here>>, PlateCountsDiffer>,
    >;
}

/// The job that runs the recursion, on two positions of `N` plates.
pub struct Travelling<Here, Goal, N>(Holds<(Here, Goal, N)>);

impl<Here, Goal, N: Layers<Here> + Layers<Goal>> Eval for Travelling<Here, Goal, N>
where
    Layered<N, Here>: Travel<Layered<N, Goal>>,
{
    type Output = Travelled<Layered<N, Here>, Layered<N, Goal>>;
}
