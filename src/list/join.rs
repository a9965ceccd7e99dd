//! Concatenation. C++ expands two packs side by side: `List<Lhs..., Rhs...>`. Rust has no packs, so
//! it takes a recursion, `JoinTree`, which moves the cells of the left list onto the right one.
//!
//! Its first two impls are the whole idea. On a long list they would go too deep, so `batch/` first
//! cuts the left list into a tree of short pieces, and the other two impls join those.

use typenum::Len;

use super::batch::{Batch, Pack, Regroup, Then, Tree};
use super::cons::{Cons, Nil};
use super::moves::Move;
use super::sequence::Sequence;
use crate::sealed::Sealed;

/// The function: `Self` is the left list.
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

/// `join([a, b, ..], rhs) = [a, b, .., ..rhs]`, for exactly 64 items, in one step.
impl<Items: Pack> JoinTree for Batch<Items> {
    type Onto<Rhs> = Items::Onto<Rhs>;
}

/// A call of the function, on a left list of any length.
pub type JoinedOnto<Lhs, Rhs> = <Tree<Lhs> as JoinTree>::Onto<Rhs>;

// The lesson ends here. The rest is the public face for moves. `concat.rs` has the one for any
// items.

/// Concatenation. Each side is a list of moves or one [`Move`]; the result is a flat list.
///
/// For other items, see [`Concat`](crate::list::Concat).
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
/// # What implements it
///
/// [`Nil`], every [`Cons`] list of moves, and every [`Move`], each with any of those three as
/// `Rhs`. A [`Tower`](crate::Tower) does not.
///
/// Lists are matched many cells at a time, so in generic code `Tail: Join<Rhs>` does not prove
/// `Cons<Head, Tail>: Join<Rhs>`. State the bound that you use, and recurse over a list with
/// [`Fold`](crate::Fold) or [`Map`](crate::list::Map).
#[diagnostic::on_unimplemented(
    message = "`Joined` needs a list of moves or one `Move` on each side, or in generic code the bound `Join`",
    note = "a `Tower` is not written out: `MoveTower` is the same moves as a list",
    note = "for lists of other items, use `type_hanoi::list::Concatenated`"
)]
pub trait Join<Rhs> {
    /// The moves of `Self`, then those of `Rhs`.
    type Output: Sequence + Len;
    #[doc(hidden)]
    const SEALED: Sealed;
}

/// The moves of `Lhs`, then those of `Rhs`: the result of [`Join`].
///
/// ```
/// # use type_hanoi::prelude::*;
/// assert_eq!(Joined::<MoveTower<U3>, Move<U4, U0, U1>>::LEN, 8);
/// ```
pub type Joined<Lhs, Rhs> = <Lhs as Join<Rhs>>::Output;

// `__Probe = Probe` asks for nothing more than `Sequence` does. It is there to word one error.
//
// With `Nil` on the right, the result is `Lhs` itself, and when a plain bound on `Lhs` fails, rustc
// prints that bound's message. So a list of numbers would be told to use `adopt!`, and not
// `Concatenated`. When a bound on an associated type fails, rustc prints `Join`'s message. A trait
// around `Sequence` would do that too, but would take a level of depth from every short join.
#[doc(hidden)]
#[diagnostic::do_not_recommend]
impl<Lhs: AsList, Rhs: AsList, Probe> Join<Rhs> for Lhs
where
    Lhs::List: Regroup<Tree: JoinTree>,
    JoinedOnto<Lhs::List, Rhs::List>: Sequence<__Probe = Probe> + Len,
{
    type Output = JoinedOnto<Lhs::List, Rhs::List>;
    const SEALED: Sealed = Sealed;
}

/// A list as it is, and one move as a list of one.
// When `Lhs` is at fault, rustc takes its headline from here, and not from `Join`.
#[diagnostic::on_unimplemented(
    message = "`Joined` needs a list of moves or one `Move` on its left, or in generic code the bound `Join`",
    note = "a `Tower` is not written out: `MoveTower` is the same moves as a list",
    note = "for lists of other items, use `type_hanoi::list::Concatenated`"
)]
pub trait AsList {
    /// `Self`, as a list.
    type List;
}

impl AsList for Nil {
    type List = Self;
}

impl<Head, Tail> AsList for Cons<Head, Tail> {
    type List = Self;
}

impl<Plate, From, To> AsList for Move<Plate, From, To> {
    type List = Cons<Self, Nil>;
}
