//! A list, backwards. `map.rs` explains `rest`, and the short cut.

use super::batch::{Batch, CountOf, IfItFits, Pack, Regroup, Then, TreeOf};
use super::cons::{Cons, Nil};
use super::join::{JoinTree, JoinedOnto};
use crate::machinery::guards::{GivesAny, Ready, guarded};
use crate::machinery::sealed::Sealed;

/// The function. `Self` is the list's tree.
pub trait ReverseTree {
    /// The result, followed by `Rest`.
    type Onto<Rest>;
}

/// `reverse([], rest) = rest`
impl ReverseTree for Nil {
    type Onto<Rest> = Rest;
}

/// `reverse([head, ..tail], rest) = reverse(tail, [head, ..rest])`
impl<Head, Tail: ReverseTree> ReverseTree for Cons<Head, Tail> {
    type Onto<Rest> = Tail::Onto<Cons<Head, Rest>>;
}

/// `reverse(first then second, rest) = reverse(second, reverse(first, rest))`
impl<First: ReverseTree, Second: ReverseTree> ReverseTree for Then<First, Second> {
    type Onto<Rest> = Second::Onto<First::Onto<Rest>>;
}

/// `reverse(batch, rest) = join(reverse(its groups, []), rest)`
impl<Items: Pack> ReverseTree for Batch<Items>
where
    Items::Groups: ReverseTree<Onto<Nil>: Regroup<Tree: JoinTree>>,
{
    type Onto<Rest> = JoinedOnto<TreeOf<<Items::Groups as ReverseTree>::Onto<Nil>>, Rest>;
}

// The lesson ends here. The rest is the public face, and its guards: see `machinery/guards/mod.rs`.

/// A list, which can be turned round.
///
/// Its recursion is `ReverseTree`, in `src/list/reverse.rs`.
///
/// The trait is sealed: only this crate can implement it.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// fn last<List: Reverse<Output: Sequence>>() -> Option<Step> {
///     Reversed::<List>::STEPS.get(0)
/// }
/// assert_eq!(last::<MoveTower<U2>>(), Some(Step { plate: 1, from: 1, to: 2 }));
/// ```
///
/// If the bound holds a call, such as `MoveTower<U2>`, `Output: Sequence` fails:
/// [name the result](crate::guide::using#a-bound-on-a-result) instead.
#[diagnostic::on_unimplemented(
    message = "`Reversed` needs a list, or in generic code the bound `Reverse`",
    label = "not known to be a list",
    note = "a list has at most 4,096 items, and a `Tower` is not written out: `MoveTower` is the same moves as a list",
    note = "for a generic list, add `List: Reverse`; to read the result as moves, name it by a new parameter: `List: Reverse<Output = R>, R: Sequence`",
    note = "if a bound names `MoveTower<N>`, spell the pegs out twice: `MoveTower<N, U0, U2, U1>`, and `N: Solve<U0, U2, U1>`"
)]
pub trait Reverse {
    /// The same items, last first.
    type Output;
    #[doc(hidden)]
    const SEALED: Sealed;
}

/// The items of `List`, backwards: the result of [`Reverse`].
///
/// ```
/// use type_hanoi::prelude::*;
///
/// assert_moves_eq!(Reversed<MoveTower<U2>>, moves![(1, 1 => 2), (2, 0 => 2), (1, 0 => 1)]);
/// ```
pub type Reversed<List> = <List as Reverse>::Output;

guarded! { Reverse<> for List, ours: List, mod reversing, Job: GivesAny }

impl<List: Regroup<Tree: ReverseTree>> reversing::Plan for (List,) {
    type Job = IfItFits<CountOf<List>, Ready<<List::Tree as ReverseTree>::Onto<Nil>>>;
}
