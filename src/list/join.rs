//! Concatenation. C++ expands two packs side by side: `List<Lhs..., Rhs...>`. Rust has no packs, so
//! it takes a recursion, `JoinTree`, which moves the cells of the left list onto the right one.
//!
//! Its first two impls are the whole idea. On a long list they would go too deep, so `batch/` first
//! cuts the left list into a tree of short pieces, and the other two impls join those.

use typenum::Len;

use super::as_list::AsList;
use super::batch::{Batch, CountedByTail, JobIfBothFit, Pack, Regroup, Then, TreeIfBothFit};
use super::cons::{Cons, Nil};
use crate::machinery::guards::gives;
use crate::machinery::sealed::Sealed;

/// The function: `Self` is the left list, or its tree.
pub trait JoinTree {
    /// The result.
    type Onto<Rhs>;
}

/// `join([], rhs) = rhs`
impl JoinTree for Nil {
    type Onto<Rhs> = Rhs;
}

/// `join([head, ..tail], rhs) = [head, ..join(tail, rhs)]`
impl<Head, Tail: JoinTree> JoinTree for Cons<Head, Tail> {
    type Onto<Rhs> = Cons<Head, Tail::Onto<Rhs>>;
}

/// `join(first then second, rhs) = join(first, join(second, rhs))`
impl<First: JoinTree, Second: JoinTree> JoinTree for Then<First, Second> {
    type Onto<Rhs> = First::Onto<Second::Onto<Rhs>>;
}

/// `join([a, b, ..], rhs) = [a, b, .., ..rhs]`, for exactly 64 items. This is no recursive call:
/// `Pack` writes all 64 cells in one step.
impl<Items: Pack> JoinTree for Batch<Items> {
    type Onto<Rhs> = Items::InFrontOf<Rhs>;
}

/// A call of the function.
pub type JoinedOnto<Tree, Rhs> = <Tree as JoinTree>::Onto<Rhs>;

/// `Join`, which users call, is one such call: read its `Output` as `join(tree of lhs, rhs)`.
///
/// A student can skip the bounds, and every other name here. They only get the two sides ready:
///
/// - `AsList` leaves a list as it is, and makes one move into a list of one.
/// - `Regroup` and `CountedByTail` let the left side and the right side be counted.
/// - `TreeIfBothFit` is the left side's tree, or an error if the two have more than 4,096 items.
///   The where-clause asks for that tree.
#[doc(hidden)]
#[diagnostic::do_not_recommend]
impl<Lhs: AsList<List: Regroup>, Rhs: AsList<List: CountedByTail>> Join<Rhs> for Lhs
where
    JobIfBothFit<Lhs::List, Rhs::List>: GivesTreeBefore<Rhs::List>,
{
    type Output = JoinedOnto<TreeIfBothFit<Lhs::List, Rhs::List>, Rhs::List>;
    const SEALED: Sealed = Sealed;
}

// The lesson ends here. The rest is the public face.

/// Concatenation. Each side is a list of any items, or one [`Move`](crate::Move). The result is a
/// flat list. [`JoinAll`](crate::JoinAll) joins any number.
///
/// Its recursion is `JoinTree`, in `src/list/join.rs`.
///
/// The trait is sealed: only this crate can implement it.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// type Away = MoveTower<U2, U0, U1>;
/// type Back = MoveTower<U2, U1, U2>;
/// assert_moves_eq!(Joined<Joined<Away, Move<U3, U0, U2>>, Back>, MoveTower<U3>);
/// ```
///
/// # In generic code
///
/// To read the result as moves, give it a name, and say that it is some:
///
/// ```
/// # use type_hanoi::prelude::*;
/// fn then_two<A: Join<MoveTower<U2>, Output = R>, R: Sequence>() -> Steps {
///     R::STEPS
/// }
/// assert_eq!(then_two::<MoveTower<U3>, _>().len(), 10);
/// ```
///
/// The shorter `A: Join<B, Output: Sequence>` needs no name, but
/// [fails if a side is itself a call](crate::guide::using#a-bound-on-a-result), such as
/// `MoveTower<U2>` or `moves![..]`.
///
/// Lists are matched many cells at a time, so `Tail: Join<Rhs>` does not prove
/// `Cons<Head, Tail>: Join<Rhs>`. State the bound that you use, and recurse over a list with
/// [`Fold`](crate::Fold) or [`Map`](crate::Map).
#[diagnostic::on_unimplemented(
    message = "`Joined` needs a list or one `Move` on each side, or in generic code the bound `Join`",
    note = "`adopt!` turns another crate's list into one of ours",
    note = "write any other single item as `list![Item]`; the two sides may have 4,096 items in all",
    note = "for a generic side, add `Lhs: Join<Rhs>`; to read the result as moves, name it by a new parameter: `Lhs: Join<Rhs, Output = R>, R: Sequence`",
    note = "if a bound names `MoveTower<N>`, spell the pegs out twice: `MoveTower<N, U0, U2, U1>`, and `N: Solve<U0, U2, U1>`",
    note = "a `Tower` is not written out: `MoveTower` is the same moves as a list"
)]
pub trait Join<Rhs> {
    /// The items of `Self`, then those of `Rhs`.
    type Output: Len;
    #[doc(hidden)]
    const SEALED: Sealed;
}

/// The items of `Lhs`, then those of `Rhs`: the result of [`Join`]. An item that is a list stays
/// one item.
///
/// ```
/// # use type_hanoi::prelude::*;
/// assert_eq!(show::<Joined<list![U1, char], list![Nil]>>().to_string(), "[U1, char, []]");
/// ```
pub type Joined<Lhs, Rhs> = <Lhs as Join<Rhs>>::Output;

// Defines the trait: a job whose answer is a tree that can be joined onto `Rhs`.
gives!(GivesTreeBefore<Rhs>: JoinTree<Onto<Rhs>: Len>);
