//! The left fold, on which users build their own metafunctions.

use super::batch::{Batch, CountOf, IfItFits, Pack, Regroup, Then};
use super::cons::{Cons, Nil};
use crate::machinery::guards::{Eval, GivesAny, guarded};
use crate::machinery::marker::Holds;
use crate::machinery::sealed::Sealed;

/// The function. `Self` is the accumulator: rustc can't go on until it knows `Self`, so a missing
/// `Combine` impl is one error, and not one for every later item.
pub trait Absorb<Op, Tree> {
    /// The accumulator after the tree's last item.
    type Output;
}

pub type Absorbed<Acc, Op, Tree> = <Acc as Absorb<Op, Tree>>::Output;

/// `fold(acc, []) = acc`
impl<Acc, Op> Absorb<Op, Nil> for Acc {
    type Output = Acc;
}

/// `fold(acc, [head, ..tail]) = fold(op(acc, head), tail)`
impl<Acc, Op: Combine<Acc, Head>, Head, Tail> Absorb<Op, Cons<Head, Tail>> for Acc
where
    Op::Output: Absorb<Op, Tail>,
{
    type Output = Absorbed<Op::Output, Op, Tail>;
}

/// `fold(acc, first then second) = fold(fold(acc, first), second)`
impl<Acc: Absorb<Op, First>, Op, First, Second> Absorb<Op, Then<First, Second>> for Acc
where
    Absorbed<Acc, Op, First>: Absorb<Op, Second>,
{
    type Output = Absorbed<Absorbed<Acc, Op, First>, Op, Second>;
}

/// `fold(acc, batch) = fold(acc, its groups)`
impl<Acc: Absorb<Op, Items::Groups>, Op, Items: Pack> Absorb<Op, Batch<Items>> for Acc {
    type Output = Acc::Output;
}

// The lesson ends here. The rest is the public face, and its guards: see `machinery/guards/mod.rs`.

/// One step of a [`Fold`]. Implement it for a type of your own, which names the operation.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// struct KeepLast;
///
/// impl<Acc, Item> Combine<Acc, Item> for KeepLast {
///     type Output = Item;
/// }
///
/// assert_eq!(Folded::<MoveTower<U2>, KeepLast, ()>::STEP, Step { plate: 1, from: 1, to: 2 });
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` can't combine the item `{Item}` with the accumulator without an impl or a bound of `Combine`",
    note = "a fold needs `impl Combine<Acc, Item> for {Self}` for each item and the result so far; for a generic `Op`, bound the fold and name its result by a new parameter, as in `List: Fold<Op, Init, Output = R>, R: Unsigned`"
)]
pub trait Combine<Acc, Item> {
    /// The accumulator `Acc`, with `Item` taken in.
    type Output;
}

/// A left fold over a list: starting from `Init`, `Op` takes in each item by its [`Combine`] impl.
///
/// The items may be of any types, and it needs no `recursion_limit`.
///
/// Its recursion is `Absorb`, in `src/list/fold.rs`.
///
/// The trait is sealed: only this crate can implement it.
///
/// ```
/// use core::ops::Add;
/// use type_hanoi::prelude::*;
/// use type_hanoi::typenum::{Add1, B1};
///
/// struct Count;
///
/// impl<SoFar: Add<B1>, Item> Combine<SoFar, Item> for Count {
///     type Output = Add1<SoFar>;
/// }
///
/// assert_eq!(Folded::<MoveTower<U10>, Count, U0>::U32, 1023);
/// ```
///
/// # Keep the accumulator small
///
/// If it is a growing list,
/// [the time grows with its square](crate::guide::performance#what-rustc-walks). To make one list
/// from another, use the functions in [`list`](mod@crate::list).
#[diagnostic::on_unimplemented(
    message = "folds need a list and an `Op` for its items, or in generic code the bound `Fold`",
    label = "not known to be a list that `{Op}` can fold",
    note = "`{Op}` can't combine an item without an impl of `Combine`",
    note = "for a generic list, add `List: Fold<Op, Init>`; to bound the result, name it by a new parameter, as in `List: Fold<Op, Init, Output = R>, R: Unsigned`",
    note = "if a bound names `MoveTower<N>`, spell the pegs out twice: `MoveTower<N, U0, U2, U1>`, and `N: Solve<U0, U2, U1>`",
    note = "a list has at most 4,096 items, and a `Tower` is not written out: `MoveTower` is the same moves as a list"
)]
pub trait Fold<Op, Init> {
    /// The accumulator after the last item.
    type Output;
    #[doc(hidden)]
    const SEALED: Sealed;
}

/// What `Op` makes of `List`, starting from `Init`: the result of [`Fold`].
///
/// ```
/// # use type_hanoi::prelude::*;
/// struct Unused;
/// assert_eq!(Folded::<Nil, Unused, U7>::U8, 7);
/// ```
pub type Folded<List, Op, Init> = <List as Fold<Op, Init>>::Output;

guarded! { Fold<Op, Init> for List, ours: List, mod folding, Job: GivesAny }

impl<List: Regroup, Op, Init> folding::Plan<Op, Init> for (List,) {
    type Job = IfItFits<CountOf<List>, Folding<List::Tree, Op, Init>>;
}

/// The job that runs the recursion. `Input` is the list's tree.
pub struct Folding<Input, Op, Init>(Holds<(Input, Op, Init)>);

impl<Input, Op, Init: Absorb<Op, Input>> Eval for Folding<Input, Op, Init> {
    type Output = Init::Output;
}
