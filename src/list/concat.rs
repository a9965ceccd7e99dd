//! A second public face of the recursion in `join.rs`, for items that need not be moves.
//! `guards/mod.rs` explains its guards.

use super::batch::Regroup;
use super::join::{JoinTree, JoinedOnto};
use crate::guards::{GivesAny, Ready, guarded};
use crate::sealed::Sealed;

/// A list that can be put in front of the list `Rhs`. Unlike in [`Join`](crate::Join), the items
/// need not be moves.
///
/// Its recursion is `JoinTree`, in `src/list/join.rs`.
///
/// The trait is sealed: only this crate can implement it.
///
/// ```
/// use type_hanoi::{Cons, Nil, list::{Concat, Concatenated, show}};
///
/// fn twice<List: Concat<List>>() -> String {
///     show::<Concatenated<List, List>>().to_string()
/// }
/// assert_eq!(twice::<Cons<u8, Nil>>(), "[u8, u8]");
/// ```
#[diagnostic::on_unimplemented(
    message = "`Concatenated` needs a list on each side, or in generic code the bound `Concat`",
    label = "one side is not known to be a list",
    note = "write one item as `Cons<Item, Nil>`; for a generic list, add `Lhs: Concat<Rhs>`",
    note = "a `Tower` is not written out: `MoveTower` is the same moves as a list"
)]
pub trait Concat<Rhs> {
    /// The items of `Self`, then those of `Rhs`.
    type Output;
    #[doc(hidden)]
    const SEALED: Sealed;
}

/// The items of `Lhs`, then those of `Rhs`: the result of [`Concat`]. An item that is a list stays
/// one item.
///
/// ```
/// # use type_hanoi::{list::{Concatenated, show}, prelude::*};
/// assert_eq!(show::<Concatenated<Cons<U1, Nil>, Cons<Nil, Nil>>>().to_string(), "[U1, []]");
/// ```
pub type Concatenated<Lhs, Rhs> = <Lhs as Concat<Rhs>>::Output;

guarded! { Concat<Rhs> for Lhs, ours: Lhs Rhs, mod concatenating, Job: GivesAny }

impl<Lhs: Regroup<Tree: JoinTree>, Rhs: Regroup> concatenating::Plan<Rhs> for (Lhs,) {
    type Job = Ready<JoinedOnto<Lhs, Rhs>>;
}
