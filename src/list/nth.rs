//! One item of a list, by its index. A fold counts down to it, and then keeps it.
//!
//! For index 1 of `[a, b, c]`, the accumulator goes:
//!
//! ```text
//! skip(1)  --a-->  skip(0)  --b-->  ready(b)  --c-->  ready(b)
//! ```

use super::batch::{CountOf, IfItFits, Regroup, TreeOf};
use super::fold::{Absorb, Absorbed, Combine};
use crate::machinery::guards::refusals::NoSuchItem;
use crate::machinery::guards::{Answer, Eval, GivesAny, Ready, guarded};
use crate::machinery::marker::Holds;
use crate::machinery::numbers::{If, IsZero, Natural, Number, Previous, SmallAbove};
use crate::machinery::sealed::Sealed;

/// The fold's step.
pub struct CountDown;

/// The accumulator, while `Count` items are still to be passed over.
pub struct Skip<Count>(Holds<Count>);

/// `op(skip(0), item) = ready(item)`, and `op(skip(k), item) = skip(k - 1)`
#[diagnostic::do_not_recommend]
impl<Count: Natural, Item> Combine<Skip<Count>, Item> for CountDown {
    type Output = If<IsZero<Count>, Ready<Item>, Skip<Previous<Count>>>;
}

/// `op(ready(found), item) = ready(found)`
#[diagnostic::do_not_recommend]
impl<Found, Item> Combine<Ready<Found>, Item> for CountDown {
    type Output = Ready<Found>;
}

// The lesson ends here. The rest is the public face, and its guards: see `machinery/guards/mod.rs`.

/// A list that has an item at index `K`, counted from 0.
///
/// Its recursion is a fold, in `src/list/nth.rs`.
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
/// too, with a refusal that speaks of moves.
pub type ItemOr<Refusal, List, K> = IfItFits<
    CountOf<List>,
    If<SmallAbove<CountOf<List>, K>, CountingDown<TreeOf<List>, K>, Refusal>,
>;

/// The job that runs the fold. `Input` is the list's tree, and `K` is in range.
pub struct CountingDown<Input, K>(Holds<(Input, K)>);

impl<Input, K> Eval for CountingDown<Input, K>
where
    Skip<K>: Absorb<CountDown, Input, Output: Eval>,
{
    type Output = Answer<Absorbed<Skip<K>, CountDown, Input>>;
}
