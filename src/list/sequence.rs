//! A list of moves, from type to value.

use typenum::Len;

use super::batch::{Batch, Regroup, Then};
use super::cons::{Cons, Nil};
use super::moves::Reflect;
use crate::guards::gives;
use crate::sealed::Sealed;
use crate::values::message::{Message, in_move};
use crate::values::{Slices, Step, Steps, WideStep};
use crate::{__cons, __with_batch};

/// A list of moves or a [`Tower`](crate::Tower), read as values.
///
/// Both also implement [`typenum::Len`], which gives their length as a type.
/// Only this crate can implement it: it is sealed.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// fn last<S: Sequence>() -> Option<Step> {
///     S::STEPS.iter().last()
/// }
/// assert_eq!(last::<MoveTower<U5>>(), last::<Tower<U5>>());
/// ```
///
/// # Long lists in debug builds
///
/// A generic function, a field or a static puts its list's whole type in the debug info, which is
/// slow to build beyond a few hundred moves. Pass `S::STEPS` to a plain function, or set
/// `debug = "line-tables-only"` under `[profile.dev]` in your `Cargo.toml`.
// A failed assertion prints these words, so users' snapshots hold them.
#[diagnostic::on_unimplemented(
    message = "this is not a sequence of moves",
    note = "a sequence is a `Tower`, or a list of moves such as `MoveTower<U3>` or `moves![(1, 0 => 2)]`",
    note = "heights, plates and pegs are typenum unsigned integers, such as `U3`"
)]
pub trait Sequence {
    /// The number of moves.
    const LEN: u128 = Self::STEPS.len();
    /// The moves. A list's are read from its cells.
    const STEPS: Steps;
    /// `STEPS`, or why they are refused, for an assertion to report at the user's line.
    #[doc(hidden)]
    const __CHECKED: Result<Steps, Message>;
    #[doc(hidden)]
    const SEALED: Sealed;
}

#[diagnostic::do_not_recommend]
impl Sequence for Nil {
    const STEPS: Steps = Steps::from_slice(&[]);
    const __CHECKED: Result<Steps, Message> = Ok(Self::STEPS);
    const SEALED: Sealed = Sealed;
}

#[diagnostic::do_not_recommend]
impl<Head, Tail> Sequence for Cons<Head, Tail>
where
    Self: ListOfMoves,
{
    const STEPS: Steps = Self::MOVES;
    const __CHECKED: Result<Steps, Message> = Self::CHECKED_MOVES;
    const SEALED: Sealed = Sealed;
}

/// One bound on the whole list: only then does rustc show our message for `Cons::<u8, Nil>::LEN`.
#[diagnostic::on_unimplemented(
    message = "this is not a list of moves that rustc can read: in generic code, add the bound `Sequence`",
    label = "not known to be a list of moves",
    note = "a list is `Nil`, or `Cons<Move<..>, Tail>` where `Tail` is a list"
)]
pub trait ListOfMoves {
    /// `Sequence::STEPS`.
    const MOVES: Steps;
    /// `Sequence::__CHECKED`.
    const CHECKED_MOVES: Result<Steps, Message>;
}

// With the tree as a parameter, rustc builds it once, and not again for each const that names it.
#[diagnostic::do_not_recommend]
impl<List: Regroup<Tree = Tree>, Tree: Read> ListOfMoves for List {
    const MOVES: Steps = {
        let () = Tree::REFUSAL;
        Steps::list(Tree::RUNS)
    };
    const CHECKED_MOVES: Result<Steps, Message> = check(Tree::RUNS, Tree::FLAW);
}

const fn check(
    slices: &Slices<'static, Step>,
    flaw: Option<(usize, WideStep)>,
) -> Result<Steps, Message> {
    if let Some((index, step)) = flaw
        && let Err(why) = step.narrow()
    {
        return Err(in_move(index, why));
    }
    Ok(Steps::list(slices))
}

gives!(GivesList: Sequence + Len);

/// A tree of moves as a value. It is made of consts alone: a generic function would put its list's type
/// in the debug info.
pub trait Read {
    /// The moves. They are right only if there is no `FLAW`.
    const RUNS: &'static Slices<'static, Step>;
    /// The first move with a number out of range, and its index.
    const FLAW: Option<(usize, WideStep)>;
    /// A compile error if there is a `FLAW`. It comes from the move's own `STEP`, because rustc
    /// prints the type whose const failed, and a list's type may be very long.
    const REFUSAL: ();
}

impl<First: Read, Second: Read> Read for Then<First, Second> {
    const RUNS: &'static Slices<'static, Step> = &Slices::pair(First::RUNS, Second::RUNS);
    const FLAW: Option<(usize, WideStep)> = match (First::FLAW, Second::FLAW) {
        (None, Some((index, step))) => Some((First::RUNS.len() + index, step)),
        (first, _) => first,
    };
    const REFUSAL: () = [First::REFUSAL, Second::REFUSAL][0];
}

macro_rules! read_as_array {
    ($Tree:ty: $($Head:ident)*) => {
        impl<$($Head: Reflect),*> Read for $Tree {
            const RUNS: &'static Slices<'static, Step> = &Slices::One(&[$($Head::__WIDE.cut),*]);
            const FLAW: Option<(usize, WideStep)> = WideStep::first_flaw(&[$($Head::__WIDE),*]);
            const REFUSAL: () = { $(let _ = $Head::STEP;)* };
        }
    };
}

macro_rules! read_batch {
    ($($Head:ident)*) => { read_as_array!(Batch<($($Head,)*)>: $($Head)*); };
}

/// A group of this size, and one of each size below.
macro_rules! read_groups {
    () => { read_as_array!(Nil:); };
    ($First:ident $($Head:ident)*) => {
        read_as_array!(__cons![$First $(, $Head)*; Nil]: $First $($Head)*);
        read_groups!($($Head)*);
    };
}

__with_batch!(read_batch!());
read_groups!(H1 H2 H3 H4 H5 H6 H7 H8);
