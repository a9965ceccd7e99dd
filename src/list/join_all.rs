//! Any number of lists, joined: `[[a, b], [], [c]]` gives `[a, b, c]`. `map.rs` explains `rest`,
//! and the short cut.
//!
//! A fold of `Join` would take its growing result apart again for each list. Here that result is
//! `rest`, which is only passed along.

use super::as_list::AsList;
use super::batch::{Batch, CountOf, CutInner, IfItFits, Pack, Regroup, Then, Totalled, TreeOf};
use super::blame::{IfAllPass, item_test};
use super::cons::{Cons, Nil};
use super::join::{JoinTree, JoinedOnto};
use crate::machinery::guards::{Answer, Eval, GivesAny, guarded};
use crate::machinery::marker::Holds;
use crate::machinery::sealed::Sealed;

/// The function. `Self` is the outer list's tree, and each item in it is an inner list's tree.
pub trait JoinAllTree {
    /// The result, followed by `Rest`.
    type Onto<Rest>;
}

/// `join_all([], rest) = rest`
impl JoinAllTree for Nil {
    type Onto<Rest> = Rest;
}

/// `join_all([head, ..tail], rest) = join(head, join_all(tail, rest))`
impl<Head: JoinTree, Tail: JoinAllTree> JoinAllTree for Cons<Head, Tail> {
    type Onto<Rest> = JoinedOnto<Head, Tail::Onto<Rest>>;
}

/// `join_all(first then second, rest) = join_all(first, join_all(second, rest))`
impl<First: JoinAllTree, Second: JoinAllTree> JoinAllTree for Then<First, Second> {
    type Onto<Rest> = First::Onto<Second::Onto<Rest>>;
}

/// `join_all(batch, rest) = join(join_all(its groups, []), rest)`
impl<Items: Pack> JoinAllTree for Batch<Items>
where
    Items::Groups: JoinAllTree<Onto<Nil>: Regroup<Tree: JoinTree>>,
{
    type Onto<Rest> = JoinedOnto<TreeOf<<Items::Groups as JoinAllTree>::Onto<Nil>>, Rest>;
}

// The lesson ends here. The rest is the public face, and its guards: see `machinery/guards/mod.rs`.

/// A list of lists, which can be flattened. As on a side of [`Join`](crate::Join), one
/// [`Move`](crate::Move) may stand for a list.
///
/// Its recursion is `JoinAllTree`, in `src/list/join_all.rs`.
///
/// The trait is sealed: only this crate can implement it.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// fn total<Lists: JoinAll<Output: Sequence>>() -> u128 {
///     JoinedAll::<Lists>::LEN
/// }
/// assert_eq!(total::<list![MoveTower<U3>, Nil, MoveTower<U2>]>(), 10);
/// ```
///
/// If the bound holds a call, such as `MoveTower<U2>`, `Output: Sequence` fails:
/// [name the result](crate::guide::using#a-bound-on-a-result) instead.
#[diagnostic::on_unimplemented(
    message = "`JoinedAll` needs a list whose items are each a list or one `Move`, or in generic code the bound `JoinAll`",
    label = "not known to be a list of lists",
    note = "write `JoinedAll<list![A, B, C]>`",
    note = "for a generic list, add `Lists: JoinAll`; to read the result as moves, name it by a new parameter: `Lists: JoinAll<Output = R>, R: Sequence`",
    note = "if a bound names `MoveTower<N>`, spell the pegs out twice: `MoveTower<N, U0, U2, U1>`, and `N: Solve<U0, U2, U1>`",
    note = "`adopt!` turns another crate's list into one of ours",
    note = "there may be 4,096 lists, with 4,096 items in all",
    note = "a `Tower` is not written out: `MoveTower` is the same moves as a list"
)]
#[doc(alias = "flatten")]
pub trait JoinAll {
    /// The items of each list, in order.
    type Output;
    #[doc(hidden)]
    const SEALED: Sealed;
}

/// The lists in `Lists`, joined in order: the result of [`JoinAll`].
///
/// ```
/// use type_hanoi::prelude::*;
///
/// type Away = MoveTower<U2, U0, U1>;
/// type Back = MoveTower<U2, U1, U2>;
/// assert_moves_eq!(JoinedAll<list![Away, Move<U3, U0, U2>, Back]>, MoveTower<U3>);
/// ```
///
/// It flattens one level, so the inner lists' items stay as they are:
///
/// ```
/// # use type_hanoi::prelude::*;
/// type Flat = JoinedAll<list![list![u8], list![], list![char, list![bool]]]>;
/// assert_eq!(show::<Flat>().to_string(), "[u8, char, [bool]]");
/// ```
#[doc(alias("flatten", "flat_map", "concat"))]
pub type JoinedAll<Lists> = <Lists as JoinAll>::Output;

guarded! { JoinAll<> for Lists, ours: Lists, mod joining_all, Job: GivesAny }

impl<Lists: Regroup> joining_all::Plan for (Lists,) {
    type Job = IfItFits<CountOf<Lists>, IfAllPass<Lists::Tree, IsAList, CuttingInner<Lists::Tree>>>;
}

item_test! {
    #[diagnostic::on_unimplemented(
        message = "`JoinedAll` needs a list or one `Move` in place of the item `{Self}`, or in generic code the bound `JoinAll`",
        label = "that item is not known to be a list",
        note = "if it is another crate's list, `adopt!` turns it into one of ours",
        note = "write any other single item as `list![Item]`",
        note = "for generic items, add a bound such as `list![A, B]: JoinAll`; to read the result as moves, name it by a new parameter: `list![A, B]: JoinAll<Output = R>, R: Sequence`",
        note = "if a bound names `MoveTower<N>`, spell the pegs out twice: `MoveTower<N, U0, U2, U1>`, and `N: Solve<U0, U2, U1>`",
        note = "a `Tower` is not written out: `MoveTower` is the same moves as a list"
    )]
    trait CanBeJoined, struct IsAList<>, for Item where Item: AsList<List: Regroup>
}

/// The job that cuts the inner lists. `Input` is the outer list's tree. It has a second guard, as
/// only once they are cut can their items be counted.
pub struct CuttingInner<Input>(Holds<Input>);

impl<Input: CutInner<Trees: Totalled>> Eval for CuttingInner<Input>
where
    JoiningIfAllFit<Input::Trees>: GivesAny,
{
    type Output = Answer<JoiningIfAllFit<Input::Trees>>;
}

type JoiningIfAllFit<Trees> = IfItFits<<Trees as Totalled>::Total, JoiningAll<Trees>>;

/// The job that runs the recursion.
pub struct JoiningAll<Trees>(Holds<Trees>);

impl<Trees: JoinAllTree> Eval for JoiningAll<Trees> {
    type Output = Trees::Onto<Nil>;
}
