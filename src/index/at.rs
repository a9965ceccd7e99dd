//! The public face of `MoveAt`, and its guards. Skip to `list/nth.rs` for a list's recursion, and
//! to `tower_at.rs` for a tower's.

use super::tower_at::Seeking;
use crate::list::batch::Regroup;
use crate::list::cons::{Cons, Nil};
use crate::list::nth::ItemOr;
use crate::machinery::guards::refusals::{PastTheEnd, TooTall};
use crate::machinery::guards::{gives, guarded};
use crate::machinery::numbers::{Above, If, Number};
use crate::machinery::sealed::Sealed;
use crate::moves::{Reflect, Sequence};
use crate::tower::{MaxHeight, Tower, WithThreePegs};

/// A list or a [`Tower`](crate::Tower) that has a move at index `K`, counted from 0.
///
/// Its recursion is `NthTree` for a list, in `src/list/nth.rs`, and a loop over the index's bits
/// for a tower, in `src/index/tower_at.rs`.
///
/// The trait is sealed: only this crate can implement it.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// fn second<S: At<U1>>() -> Step {
///     MoveAt::<S, U1>::STEP
/// }
/// assert_eq!(second::<MoveTower<U2>>(), Step { plate: 2, from: 0, to: 2 });
/// ```
#[diagnostic::on_unimplemented(
    message = "`MoveAt` needs a list of moves or a `Tower`, and an index in range, or in generic code the bound `At`",
    label = "not known to have a move at this index",
    note = "an index is a typenum unsigned integer, from 0 to the number of moves less one; for a list of other items, use `ItemAt`",
    note = "a list has at most 4,096 items; a `Tower` has 0 to 64 plates, and pegs from 0 to 7, which must differ",
    note = "for a generic sequence or index, add `S: At<K>`; to bound the result, name it by a new parameter, as in `S: At<K, Output = R>, R: Reflect + Copy`",
    note = "if a bound names `MoveTower<N>`, spell the pegs out twice: `MoveTower<N, U0, U2, U1>`, and `N: Solve<U0, U2, U1>`"
)]
pub trait At<K> {
    /// The [`Move`](crate::Move) at that index.
    type Output: Reflect;
    #[doc(hidden)]
    const SEALED: Sealed;
}

/// The [`Move`](crate::Move) at index `K` of `S`. A tower's comes from the bits of `K`, with no
/// list built. For a list of other items, use [`ItemAt`](crate::ItemAt).
///
/// ```
/// use type_hanoi::prelude::*;
///
/// type Halfway = MoveAt<Tower<U64>, MoveCount<U63>>;
/// assert_eq!(Halfway::STEP, Step { plate: 64, from: 0, to: 2 });
/// ```
pub type MoveAt<S, K> = <S as At<K>>::Output;

gives!(GivesMove: Reflect);

guarded! { At<K> for S, ours: S K, mod indexing, Job: GivesMove }

impl<K: Number> indexing::Plan<K> for (Nil,) {
    type Job = PastTheEnd;
}

impl<Head, Tail, K: Number> indexing::Plan<K> for (Cons<Head, Tail>,)
where
    Cons<Head, Tail>: Sequence + Regroup,
{
    type Job = ItemOr<PastTheEnd, Cons<Head, Tail>, K>;
}

/// `Seeking` checks the index itself, as it reads its bits.
impl<N: Number, From: Number, To: Number, Rem: Number, K: Number> indexing::Plan<K>
    for (Tower<N, From, To, Rem>,)
{
    type Job = If<
        Above<N, MaxHeight>,
        TooTall,
        WithThreePegs<From, To, Rem, Seeking<N, From, To, Rem, K>>,
    >;
}
