//! The items for which a predicate gives `True`. `map.rs` explains `rest`, and the short cut.

use super::batch::{Batch, CountOf, IfItFits, Pack, Regroup, Then, TreeOf};
use super::blame::{IfAllPass, item_test};
use super::cons::{Cons, Nil};
use super::join::{JoinTree, JoinedOnto};
use super::map::Apply;
use crate::machinery::guards::{Eval, GivesAny, guarded};
use crate::machinery::marker::Holds;
use crate::machinery::numbers::{Condition, If};
use crate::machinery::sealed::Sealed;

/// The function. `Self` is the list's tree.
pub trait FilterTree<Op> {
    /// The result, followed by `Rest`.
    type Onto<Rest>;
}

/// `filter([], rest) = rest`
impl<Op> FilterTree<Op> for Nil {
    type Onto<Rest> = Rest;
}

/// `filter([head, ..tail], rest) = [head if op(head), ..filter(tail, rest)]`
impl<Op: Apply<Head, Output: Condition>, Head, Tail: FilterTree<Op>> FilterTree<Op>
    for Cons<Head, Tail>
{
    type Onto<Rest> = If<Op::Output, Cons<Head, Tail::Onto<Rest>>, Tail::Onto<Rest>>;
}

/// `filter(first then second, rest) = filter(first, filter(second, rest))`
impl<Op, First: FilterTree<Op>, Second: FilterTree<Op>> FilterTree<Op> for Then<First, Second> {
    type Onto<Rest> = First::Onto<Second::Onto<Rest>>;
}

/// `filter(batch, rest) = join(filter(its groups, []), rest)`
impl<Op, Items: Pack> FilterTree<Op> for Batch<Items>
where
    Items::Groups: FilterTree<Op, Onto<Nil>: Regroup<Tree: JoinTree>>,
{
    type Onto<Rest> = JoinedOnto<TreeOf<<Items::Groups as FilterTree<Op>>::Onto<Nil>>, Rest>;
}

// The lesson ends here. The rest is the public face, and its guards: see `machinery/guards/mod.rs`.

/// A list for each of whose items `Op` [gives](Apply) typenum's `True` or `False`.
///
/// Its recursion is `FilterTree`, in `src/list/filter.rs`.
///
/// The trait is sealed: only this crate can implement it.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// fn kept<List: Filter<Op, Output: Sequence>, Op>() -> u128 {
///     Filtered::<List, Op>::LEN
/// }
/// assert_eq!(kept::<Nil, ()>(), 0);
/// ```
///
/// If the bound holds a call, such as `MoveTower<U2>`, `Output: Sequence` fails:
/// [name the result](crate::guide::using#a-bound-on-a-result) instead.
#[diagnostic::on_unimplemented(
    message = "`Filtered` needs a list, and `True` or `False` from `{Op}` for each item, or in generic code the bound `Filter`",
    label = "not known to be a list that `{Op}` can filter",
    note = "write `impl Apply<Item> for {Op}` with a typenum bit as its `Output`",
    note = "for a generic list or `Op`, add `List: Filter<Op>`; to read the result as moves, name it by a new parameter: `List: Filter<Op, Output = R>, R: Sequence`",
    note = "if a bound names `MoveTower<N>`, spell the pegs out twice: `MoveTower<N, U0, U2, U1>`, and `N: Solve<U0, U2, U1>`",
    note = "a list has at most 4,096 items, and a `Tower` is not written out: `MoveTower` is the same moves as a list"
)]
pub trait Filter<Op> {
    /// The list of the items that are kept.
    type Output;
    #[doc(hidden)]
    const SEALED: Sealed;
}

/// The items of `List` for which `Op` gives `True`, in order: the result of [`Filter`].
///
/// ```
/// use type_hanoi::prelude::*;
/// use type_hanoi::typenum::{Gr, IsGreater};
///
/// struct NotPlate1;
///
/// impl<Plate: IsGreater<U1>, From, To> Apply<Move<Plate, From, To>> for NotPlate1 {
///     type Output = Gr<Plate, U1>;
/// }
///
/// type Kept = Filtered<MoveTower<U3>, NotPlate1>;
/// assert_moves_eq!(Kept, moves![(2, 0 => 1), (3, 0 => 2), (2, 1 => 2)]);
/// ```
pub type Filtered<List, Op> = <List as Filter<Op>>::Output;

guarded! { Filter<Op> for List, ours: List, mod filtering, Job: GivesAny }

impl<List: Regroup, Op> filtering::Plan<Op> for (List,) {
    type Job =
        IfItFits<CountOf<List>, IfAllPass<List::Tree, GivesABit<Op>, Filtering<List::Tree, Op>>>;
}

item_test! {
    #[diagnostic::on_unimplemented(
        message = "`Filtered` needs `True` or `False` from `{Op}` for the item `{Self}`, or in generic code the bound `Filter`",
        label = "`{Op}` is not known to give either for that item",
        note = "write an `impl Apply` for that item with a typenum bit as its `Output`, or mend the where-clause that it fails",
        note = "for a generic item or `Op`, add `List: Filter<Op>`; to read the result as moves, name it by a new parameter: `List: Filter<Op, Output = R>, R: Sequence`",
        note = "to see why it fails, or what it gives, make the call by hand: `show::<<{Op} as Apply<{Self}>>::Output>()`, with its names imported"
    )]
    trait CanBeFiltered, struct GivesABit<Op>, for Item where Op: Apply<Item, Output: Condition>
}

/// The job that runs the recursion. `Input` is the list's tree.
pub struct Filtering<Input, Op>(Holds<(Input, Op)>);

impl<Input: FilterTree<Op>, Op> Eval for Filtering<Input, Op> {
    type Output = Input::Onto<Nil>;
}
