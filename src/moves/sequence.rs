//! A list of moves, from type to value. `Read` makes an array of each piece of the list's tree.
//!
//! A move with a number out of range is reported in one of two ways. A direct read, of `STEPS` or
//! `LEN`, panics in that move's own const: rustc prints the type whose const failed, and a list's
//! is very long. An assertion reads `__CHECKED`, which never panics, and is told why, to report it
//! at the user's line.

use typenum::Len;

use super::Reflect;
use crate::game::judge::Attempt;
use crate::list::batch::{Batch, Cut, Then};
use crate::list::cons::{Cons, Nil};
use crate::machinery::guards::gives;
use crate::machinery::sealed::Sealed;
use crate::values::message::{Message, in_move};
use crate::values::{Hop, Slices, Step, Steps, check_numbers, const_try};
use crate::{__cons, __with_batch};

/// The function. `Self` is the list's tree. It is all consts, as a generic function would put the
/// list's type in the debug info.
pub trait Read {
    const STEPS: &'static Slices<'static, Step>;
    const LEN: usize;
    /// For an assertion: the moves, and the index and numbers of the first that is out of range.
    const HOPS: &'static Slices<'static, Hop>;
    const FLAW: Flaw;
}

type Flaw = Option<(usize, [u128; 3])>;

/// `read(first then second) = read(first) ++ read(second)`
impl<First: Read, Second: Read> Read for Then<First, Second> {
    const STEPS: &'static Slices<'static, Step> = &Slices::pair(First::STEPS, Second::STEPS);
    const LEN: usize = First::LEN + Second::LEN;
    const HOPS: &'static Slices<'static, Hop> = &Slices::pair(First::HOPS, Second::HOPS);
    const FLAW: Flaw = match (First::FLAW, Second::FLAW) {
        (None, Some((index, numbers))) => Some((First::HOPS.len() + index, numbers)),
        (first, _) => first,
    };
}

/// `read([a, b, ..]) = [a::STEP, b::STEP, ..]`, for a batch, or for a group and each shorter one.
macro_rules! read {
    (batch: $($Head:ident)*) => { read!(Batch<($($Head,)*)> => $($Head)*); };
    (groups:) => { read!(Nil =>); };
    (groups: $First:ident $($Head:ident)*) => {
        read!(__cons![$First $(, $Head)*; Nil] => $First $($Head)*);
        read!(groups: $($Head)*);
    };
    ($Tree:ty => $($Head:ident)*) => {
        impl<$($Head: Reflect),*> Read for $Tree {
            const STEPS: &'static Slices<'static, Step> = &Slices::One(&[$($Head::STEP),*]);
            // The length of an array with one `()` for each move. That `()` is the move's
            // `__REFUSAL`, a const that panics if a number is out of range, so counting checks too.
            const LEN: usize = <[()]>::len(&[$($Head::__REFUSAL),*]);
            const HOPS: &'static Slices<'static, Hop> = &Slices::One(&[$($Head::__HOP),*]);
            const FLAW: Flaw = first_flaw(&[$($Head::__FLAW),*]);
        }
    };
}

__with_batch!(read!(batch:));
read!(groups: H1 H2 H3 H4 H5 H6 H7 H8);

// The lesson ends here. Below, `Sequence::STEPS` hands on what `Read` made, by way of
// `ListOfMoves`.

/// A list of moves or a [`Tower`](crate::Tower), read as values.
///
/// A list's items are [`Move`](crate::Move)s, pairs of pegs such as `(U0, U2)`, or types of your
/// own with an [`AsHop`](crate::game::AsHop). Lists and towers also implement [`typenum::Len`],
/// which gives their length as a type.
///
/// Its recursion is `Read`, in `src/moves/sequence.rs`.
///
/// The trait is sealed: only this crate can implement it.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// fn last<S: Sequence>() -> Option<Step> {
///     S::STEPS.iter().last()
/// }
/// assert_eq!(last::<MoveTower<U5>>(), last::<Tower<U5>>());
/// ```
// A failed assertion prints these words, so users' snapshots hold them.
#[diagnostic::on_unimplemented(
    message = "this is not a sequence of moves",
    note = "a sequence is a `Tower`, or a list of moves such as `MoveTower<U3>` or `moves![(1, 0 => 2)]`",
    note = "heights, plates and pegs are typenum unsigned integers, such as `U3`",
    note = "a list of your own needs `adopt!`, and moves of your own an impl of `AsHop`; values go in braces"
)]
pub trait Sequence {
    /// The number of moves.
    const LEN: u128 = Self::STEPS.len();
    /// The moves. It is a compile error if one names no plate.
    const STEPS: Steps;
    #[doc(hidden)]
    const __CHECKED: Result<Attempt<'static>, Message>;
    #[doc(hidden)]
    const SEALED: Sealed;
}

#[diagnostic::do_not_recommend]
impl Sequence for Nil {
    const STEPS: Steps = Steps::from_slice(&[]);
    const __CHECKED: Result<Attempt<'static>, Message> = Ok(Attempt::Pairs(&[]));
    const SEALED: Sealed = Sealed;
}

#[diagnostic::do_not_recommend]
impl<Head, Tail> Sequence for Cons<Head, Tail>
where
    Self: ListOfMoves,
{
    const LEN: u128 = Self::COUNT;
    const STEPS: Steps = Self::MOVES;
    const __CHECKED: Result<Attempt<'static>, Message> = Self::CHECKED;
    const SEALED: Sealed = Sealed;
}

/// `Sequence` again, as one bound on the whole list: only then does rustc show our message for
/// `Cons::<u8, Nil>::LEN`.
#[diagnostic::on_unimplemented(
    message = "this is not a list of moves that rustc can read: in generic code, add the bound `Sequence`",
    label = "not known to be a list of moves",
    note = "a list is `Nil`, or `Cons<Move<..>, Tail>` where `Tail` is a list; moves of your own need `AsHop`"
)]
#[allow(missing_docs, reason = "reachable only through `__private`")]
pub trait ListOfMoves {
    const COUNT: u128;
    const MOVES: Steps;
    const CHECKED: Result<Attempt<'static>, Message>;
}

// With the tree as a parameter, rustc builds it once, and not again for each const that names it.
// It is `Regroup`'s tree, taken straight from `Cut` to save depth.
#[diagnostic::do_not_recommend]
impl<List: Cut<Nil, TreeAfter<Nil> = Tree>, Tree: Read> ListOfMoves for List {
    const COUNT: u128 = Tree::LEN as u128;
    const MOVES: Steps = Steps::list(Tree::STEPS);
    const CHECKED: Result<Attempt<'static>, Message> = check(Tree::HOPS, Tree::FLAW);
}

const fn first_flaw(moves: &[Option<[u128; 3]>]) -> Flaw {
    let mut index = 0;
    while index < moves.len() {
        if let Some(numbers) = moves[index] {
            return Some((index, numbers));
        }
        index += 1;
    }
    None
}

const fn check<'a>(hops: &Slices<'a, Hop>, flaw: Flaw) -> Result<Attempt<'a>, Message> {
    if let Some((index, numbers)) = flaw {
        const_try!(in_move(index, check_numbers(numbers)));
    }
    Ok(Attempt::Hops(*hops))
}

gives!(GivesList: Sequence + Len);
