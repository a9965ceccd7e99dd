//! A function applied to each item: mapping `op` over `[a, b]` gives `[op(a), op(b)]`.
//!
//! The first two impls of `MapTree` are the whole idea. On a long list they would go too deep, so
//! `batch/` first cuts the list into a tree of short pieces, and the other two impls map those.
//!
//! Each call is also given `rest`, the finished list that comes after its own items, and puts its
//! results in front: `map([a, b], [x]) = [op(a), op(b), x]`. The first call's `rest` is `[]`.

use super::batch::{Batch, CountOf, IfItFits, Pack, Regroup, Then, TreeOf};
use super::blame::{IfAllPass, item_test};
use super::cons::{Cons, Nil};
use super::join::{JoinTree, JoinedOnto};
use crate::machinery::guards::{Eval, GivesAny, guarded};
use crate::machinery::marker::Holds;
use crate::machinery::sealed::Sealed;

/// The function. `Self` is the list's tree.
pub trait MapTree<Op> {
    /// The result, followed by `Rest`.
    ///
    /// `Rest` grows long, and rustc walks every type that an impl's header names. As a parameter of
    /// the trait, it would be walked once for each item. Here it is only passed along.
    type Onto<Rest>;
}

/// `map([], rest) = rest`
impl<Op> MapTree<Op> for Nil {
    type Onto<Rest> = Rest;
}

/// `map([head, ..tail], rest) = [op(head), ..map(tail, rest)]`
impl<Op: Apply<Head>, Head, Tail: MapTree<Op>> MapTree<Op> for Cons<Head, Tail> {
    type Onto<Rest> = Cons<Op::Output, Tail::Onto<Rest>>;
}

/// `map(first then second, rest) = map(first, map(second, rest))`
impl<Op, First: MapTree<Op>, Second: MapTree<Op>> MapTree<Op> for Then<First, Second> {
    type Onto<Rest> = First::Onto<Second::Onto<Rest>>;
}

/// `map(batch, rest) = join(map(its groups, []), rest)`
///
/// That is a short cut: rustc remembers the inner answer, which saves work when batches repeat. And
/// the next trait solver, which does walk `rest`, then walks it once for the batch, and not for
/// each item.
impl<Op, Items: Pack> MapTree<Op> for Batch<Items>
where
    Items::Groups: MapTree<Op, Onto<Nil>: Regroup<Tree: JoinTree>>,
{
    type Onto<Rest> = JoinedOnto<TreeOf<<Items::Groups as MapTree<Op>>::Onto<Nil>>, Rest>;
}

// The lesson ends here. The rest is the public face, and its guards: see `machinery/guards/mod.rs`.

/// A function on items, for [`Map`] and [`Filter`](crate::Filter). Implement it for a type of your
/// own, which names the function.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// struct PlateOf;
///
/// impl<Plate, From, To> Apply<Move<Plate, From, To>> for PlateOf {
///     type Output = Plate;
/// }
///
/// assert_eq!(<PlateOf as Apply<Move<U3, U0, U2>>>::Output::U8, 3);
/// ```
pub trait Apply<Item> {
    /// The function's result for `Item`.
    type Output;
}

/// A list to each of whose items `Op` can be [applied](Apply).
///
/// Its recursion is `MapTree`, in `src/list/map.rs`.
///
/// The trait is sealed: only this crate can implement it.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// fn mapped<List: Map<Op, Output: Sequence>, Op>() -> Steps {
///     Mapped::<List, Op>::STEPS
/// }
/// assert!(mapped::<Nil, ()>().is_empty());
/// ```
///
/// If the bound holds a call, such as `MoveTower<U2>`, `Output: Sequence` fails:
/// [name the result](crate::guide::using#a-bound-on-a-result) instead.
#[diagnostic::on_unimplemented(
    message = "`Mapped` needs a list, and `Apply` on `{Op}` for each item, or in generic code the bound `Map`",
    label = "not known to be a list that `{Op}` applies to",
    note = "write `impl Apply<Item> for {Op}` for each kind of item",
    note = "for a generic list or `Op`, add `List: Map<Op>`; to read the result as moves, name it by a new parameter: `List: Map<Op, Output = R>, R: Sequence`",
    note = "if a bound names `MoveTower<N>`, spell the pegs out twice: `MoveTower<N, U0, U2, U1>`, and `N: Solve<U0, U2, U1>`",
    note = "a list has at most 4,096 items, and a `Tower` is not written out: `MoveTower` is the same moves as a list"
)]
pub trait Map<Op> {
    /// The list of the results.
    type Output;
    #[doc(hidden)]
    const SEALED: Sealed;
}

/// `Op` applied to each item of `List`, in order: the result of [`Map`].
///
/// ```
/// use type_hanoi::prelude::*;
///
/// struct SwapPegs;
///
/// impl<Plate, From, To> Apply<Move<Plate, From, To>> for SwapPegs {
///     type Output = Move<Plate, To, From>;
/// }
///
/// type Swapped = Mapped<MoveTower<U2>, SwapPegs>;
/// assert_moves_eq!(Swapped, moves![(1, 1 => 0), (2, 2 => 0), (1, 2 => 1)]);
/// ```
pub type Mapped<List, Op> = <List as Map<Op>>::Output;

guarded! { Map<Op> for List, ours: List, mod mapping, Job: GivesAny }

impl<List: Regroup, Op> mapping::Plan<Op> for (List,) {
    type Job = IfItFits<CountOf<List>, IfAllPass<List::Tree, Applies<Op>, Mapping<List::Tree, Op>>>;
}

item_test! {
    #[diagnostic::on_unimplemented(
        message = "`Mapped` needs `Apply` on `{Op}` for the item `{Self}`, or in generic code the bound `Map`",
        label = "`{Op}` is not known to apply to that item",
        note = "write an `impl Apply` for that item, or mend the where-clause that it fails",
        note = "for a generic item or `Op`, add `List: Map<Op>`; to read the result as moves, name it by a new parameter: `List: Map<Op, Output = R>, R: Sequence`",
        note = "to see why it fails, make the call by hand: `show::<<{Op} as Apply<{Self}>>::Output>()`, with its names imported"
    )]
    trait CanBeMapped, struct Applies<Op>, for Item where Op: Apply<Item>
}

/// The job that runs the recursion. `Input` is the list's tree.
pub struct Mapping<Input, Op>(Holds<(Input, Op)>);

impl<Input: MapTree<Op>, Op> Eval for Mapping<Input, Op> {
    type Output = Input::Onto<Nil>;
}
