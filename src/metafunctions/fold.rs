//! The left fold, on which users build their own metafunctions.

use super::regroup::{Regroup, Then};
use crate::sealed::Sealed;
use crate::types::{Cons, Nil};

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
    message = "`{Self}` can't combine this accumulator and item",
    note = "a fold needs `impl Combine<Acc, Item> for {Self}` for each item and the result so far"
)]
pub trait Combine<Acc, Item> {
    /// The accumulator `Acc`, with `Item` taken in.
    type Output;
}

/// A left fold over a list: starting from `Init`, `Op` takes in each item by its [`Combine`] impl.
///
/// It needs no `recursion_limit` for up to 4,096 items, which need not be moves.
///
/// # A count
///
/// ```
/// use core::ops::Add;
/// use type_hanoi::{prelude::*, typenum::{Add1, B1}};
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
/// # A map that keeps the order
///
/// Putting each item in front of the accumulator reverses the list, so fold twice. Don't
/// [`Join`](crate::Join) each item onto the end: that rebuilds the list for every item.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// struct SwapPegs;
///
/// impl<Acc, Plate, From, To> Combine<Acc, Move<Plate, From, To>> for SwapPegs {
///     type Output = Cons<Move<Plate, To, From>, Acc>;
/// }
///
/// struct Reverse;
///
/// impl<Acc, Item> Combine<Acc, Item> for Reverse {
///     type Output = Cons<Item, Acc>;
/// }
///
/// type Swapped<List> = Folded<Folded<List, SwapPegs, Nil>, Reverse, Nil>;
///
/// assert_moves_eq!(Swapped<MoveTower<U2>>, moves![(1, 1 => 0), (2, 2 => 0), (1, 2 => 1)]);
/// ```
#[diagnostic::on_unimplemented(
    message = "`Fold` needs a list",
    label = "not a list",
    note = "a `Tower` is not written out: `MoveTower` is the same moves as a list"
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

#[doc(hidden)]
impl<List: Regroup<Tree: FoldTree<Op, Init>>, Op, Init> Fold<Op, Init> for List {
    type Output = <List::Tree as FoldTree<Op, Init>>::Output;
    const SEALED: Sealed = Sealed;
}

/// Holds `Absorb` back until the tree is known: rustc would guess at an unknown one without end.
pub trait FoldTree<Op, Init> {
    type Output;
}

impl<Tree, Op, Init: Absorb<Op, Tree>> FoldTree<Op, Init> for Tree {
    type Output = Init::Output;
}

/// The plain recursion, over a tree that is shallow enough for it.
///
/// `Self` is the accumulator. rustc can't go on without knowing `Self`, so a missing `Combine` impl
/// is one error, and not one for every later item.
pub trait Absorb<Op, Tree> {
    type Output;
}

type Absorbed<Acc, Op, Tree> = <Acc as Absorb<Op, Tree>>::Output;

impl<Acc, Op> Absorb<Op, Nil> for Acc {
    type Output = Acc;
}

impl<Acc, Op: Combine<Acc, Head>, Head, Tail> Absorb<Op, Cons<Head, Tail>> for Acc
where
    Op::Output: Absorb<Op, Tail>,
{
    type Output = Absorbed<Op::Output, Op, Tail>;
}

impl<Acc: Absorb<Op, First>, Op, First, Second> Absorb<Op, Then<First, Second>> for Acc
where
    Absorbed<Acc, Op, First>: Absorb<Op, Second>,
{
    type Output = Absorbed<Absorbed<Acc, Op, First>, Op, Second>;
}
