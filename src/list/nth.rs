//! One item of a list, by its index: item 1 of `[a, b, c]` is `b`.
//!
//! The first two impls of `NthTree` are the whole idea. The others take a long list's tree, and go
//! down only the branch that holds the item.

use core::ops::Sub;

use typenum::{B1, Diff, False, IsLess, Le, Sub1, True, U0, UInt};

use super::batch::{Batch, CountOf, Counted, IfItFits, Pack, Regroup, Then, TreeOf};
use super::cons::Cons;
use crate::machinery::guards::refusals::NoSuchItem;
use crate::machinery::guards::{Eval, GivesAny, guarded};
use crate::machinery::marker::Holds;
use crate::machinery::numbers::{If, Number, SmallAbove};
use crate::machinery::sealed::Sealed;

/// The function. `Self` is the list's tree, and the index `K` is in range.
pub trait NthTree<K> {
    type Item;
}

/// `nth([head, ..tail], 0) = head`
impl<Head, Tail> NthTree<U0> for Cons<Head, Tail> {
    type Item = Head;
}

/// `nth([head, ..tail], k) = nth(tail, k - 1)`, for any other `k`
impl<Head, Tail, High, Low> NthTree<UInt<High, Low>> for Cons<Head, Tail>
where
    UInt<High, Low>: Sub<B1>,
    Tail: NthTree<Sub1<UInt<High, Low>>>,
{
    type Item = Tail::Item;
}

/// `nth(batch, k) = nth(its groups, k)`
impl<Items: Pack<Groups: NthTree<K>>, K> NthTree<K> for Batch<Items> {
    type Item = <Items::Groups as NthTree<K>>::Item;
}

/// `nth(first then second, k) = branch(k < len(first), first, second, k)`
///
/// `First::Count` is `len(first)`, and `Le` is typenum's `<`, which gives `True` or `False`.
impl<First: Counted, Second, K: IsLess<First::Count>> NthTree<K> for Then<First, Second>
where
    Le<K, First::Count>: Branch<First, Second, K>,
{
    type Item = <Le<K, First::Count> as Branch<First, Second, K>>::Item;
}

/// An `If` would work out both calls. With the bit as `Self`, rustc makes only the one it needs.
pub trait Branch<First, Second, K> {
    type Item;
}

/// `branch(true, first, second, k) = nth(first, k)`
impl<First: NthTree<K>, Second, K> Branch<First, Second, K> for True {
    type Item = First::Item;
}

/// `branch(false, first, second, k) = nth(second, k - len(first))`
impl<First: Counted, Second, K: Sub<First::Count>> Branch<First, Second, K> for False
where
    Second: NthTree<Diff<K, First::Count>>,
{
    type Item = Second::Item;
}

// The lesson ends here. The rest is the public face, and its guards: see `machinery/guards/mod.rs`.

/// A list that has an item at index `K`, counted from 0.
///
/// Its recursion is `NthTree`, in `src/list/nth.rs`.
///
/// The trait is sealed: only this crate can implement it.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// fn size_of_second<List: Nth<U1>>() -> usize {
///     size_of::<ItemAt<List, U1>>()
/// }
/// assert_eq!(size_of_second::<list![u8, char]>(), 4);
/// ```
///
/// To ask more of the item, [give it a name](crate::guide::using#a-bound-on-a-result):
/// `List: Nth<K, Output = R>, R: Default`.
#[diagnostic::on_unimplemented(
    message = "`ItemAt` needs a list and an index in range, or in generic code the bound `Nth`",
    label = "not known to have an item at this index",
    note = "an index is a typenum unsigned integer, from 0 to the number of items less one",
    note = "a list has at most 4,096 items, and a `Tower` is not written out: `MoveAt` takes one, and `MoveTower` is the same moves as a list",
    note = "for a generic list or index, add `List: Nth<K>`; to bound the result, name it by a new parameter, as in `List: Nth<K, Output = R>, R: Default`",
    note = "if a bound names `MoveTower<N>`, spell the pegs out twice: `MoveTower<N, U0, U2, U1>`, and `N: Solve<U0, U2, U1>`"
)]
pub trait Nth<K> {
    /// The item at that index.
    type Output;
    #[doc(hidden)]
    const SEALED: Sealed;
}

/// The item at index `K` of `List`, counted from 0: the result of [`Nth`].
///
/// The items may be of any types. For a move of a [`Tower`](crate::Tower), use
/// [`MoveAt`](crate::MoveAt).
///
/// ```
/// use type_hanoi::prelude::*;
///
/// let letter: ItemAt<list![u8, char, bool], U1> = 'b';
/// ```
#[doc(alias("get", "index", "mp_at"))]
pub type ItemAt<List, K> = <List as Nth<K>>::Output;

guarded! { Nth<K> for List, ours: List K, mod picking, Job: GivesAny }

impl<List: Regroup, K: Number> picking::Plan<K> for (List,) {
    type Job = ItemOr<NoSuchItem, List, K>;
}

/// The job that gives item `K` of `List`, or `Refusal` if that is past its end. `MoveAt` uses it
/// too, with a refusal that speaks of moves. `SmallAbove<Count, K>` is `Count > K`, with no bound.
pub type ItemOr<Refusal, List, K> =
    IfItFits<CountOf<List>, If<SmallAbove<CountOf<List>, K>, Picking<TreeOf<List>, K>, Refusal>>;

/// The job that runs the recursion. `Input` is the list's tree.
pub struct Picking<Input, K>(Holds<(Input, K)>);

impl<Input: NthTree<K>, K> Eval for Picking<Input, K> {
    type Output = Input::Item;
}
