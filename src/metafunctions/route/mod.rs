//! The public face of the recursion in `travel.rs`: first the guards, then the recursion.

mod layers;
mod travel;

use typenum::{Len, U10};

use self::layers::{Count, Layered, Layers, Survey};
use self::travel::{Travel, Travelled};
use super::GivesList;
use crate::guards::refusals::{PlateCountsDiffer, TooTallToRoute};
use crate::guards::{Answer, BothAtMost, Equal, Eval};
use crate::reflect::Sequence;
use crate::sealed::Sealed;
use crate::types::Holds;

/// A [`Position`](crate::Position) with the same plates as `Goal`, at most 10.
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
    message = "`Route` needs two positions",
    note = "write one such as `Start<U3>` or `position![[3], [], [2, 1]]`"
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

#[doc(hidden)]
impl<Here: Survey, Goal: Survey> Reach<Goal> for Here
where
    Job<Here, Goal>: GivesList,
{
    type Output = Answer<Job<Here, Goal>>;
    const SEALED: Sealed = Sealed;
}

type Job<Here, Goal> = BothAtMost<
    Count<Here>,
    Count<Goal>,
    U10,
    TooTallToRoute,
    Equal<Count<Here>, Count<Goal>, PlateCountsDiffer, Journey<Here, Goal, Count<Here>>>,
>;

pub struct Journey<Here, Goal, N>(Holds<(Here, Goal, N)>);

impl<Here, Goal, N: Layers<Here> + Layers<Goal>> Eval for Journey<Here, Goal, N>
where
    Layered<N, Here>: Travel<Layered<N, Goal>>,
{
    type Output = Travelled<Layered<N, Here>, Layered<N, Goal>>;
}
