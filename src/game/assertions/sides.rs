//! An assertion's sequence, with each item tested first, so that an error can name a stray one.
//!
//! `Sequence` itself has no such test, as then a list that is only printed would pay for it.

#![allow(missing_docs, reason = "reachable only through `__private`")]

use crate::list::batch::{Regroup, TreeOf};
use crate::list::blame::{After, IfAllPass, item_test};
use crate::list::cons::{Cons, Nil};
use crate::machinery::guards::{GivesAny, Ready, guarded};
use crate::machinery::sealed::Sealed;
use crate::moves::{Reflect, Sequence};
use crate::tower::Tower;

/// `Moves` itself, once it is known to hold only moves.
pub type Tested<Moves> = After<<Moves as HoldsMoves>::Output, Moves>;

#[diagnostic::on_unimplemented(
    message = "this is not a sequence of moves",
    label = "not known to be a list of moves or a `Tower`",
    note = "a sequence is a `Tower`, or a list of moves such as `MoveTower<U3>` or `moves![(1, 0 => 2)]`",
    note = "heights, plates and pegs are typenum unsigned integers, such as `U3`",
    note = "a list of your own needs `adopt!`, and moves of your own an impl of `AsHop`; values go in braces"
)]
pub trait HoldsMoves {
    /// `()`, once each item has passed.
    type Output;
    const SEALED: Sealed;
}

guarded! { HoldsMoves<> for Moves, ours: Moves, mod testing, Job: GivesAny }

impl<Head, Tail> testing::Plan for (Cons<Head, Tail>,)
where
    Cons<Head, Tail>: Regroup,
{
    type Job = IfAllPass<TreeOf<Cons<Head, Tail>>, IsAMove, Ready<()>>;
}

impl testing::Plan for (Nil,) {
    type Job = Ready<()>;
}

impl<N, From, To, Rem> testing::Plan for (Tower<N, From, To, Rem>,)
where
    Tower<N, From, To, Rem>: Sequence,
{
    type Job = Ready<()>;
}

item_test! {
    #[diagnostic::on_unimplemented(
        message = "this is not a sequence of moves: the item `{Self}` is no move",
        label = "the list holds that item",
        note = "if that item is a list, `JoinedAll` flattens a list inside a list, by one level",
        note = "a move is a `Move` or a pair of pegs, in typenum unsigned integers such as `U3`, or a type with an impl of `AsHop`"
    )]
    trait CanBeJudged, struct IsAMove<>, for Item where Item: Reflect
}
