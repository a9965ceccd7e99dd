//! The public face of `read.rs`.

use typenum::Len;

use super::audit::{Audit, Audited, audited};
use super::hops::Hops;
use super::read::Read;
use crate::list::batch::{Cut, NoTrees};
use crate::list::cons::{Cons, Nil};
use crate::machinery::guards::gives;
use crate::machinery::sealed::Sealed;
use crate::values::Steps;
use crate::values::message::Message;

/// A list of moves or a [`Tower`](crate::Tower), read as values.
///
/// A list's items are [`Move`](crate::Move)s, pairs of pegs such as `(U0, U2)`, or types of your
/// own with an [`AsHop`](crate::AsHop). Lists and towers also implement [`typenum::Len`],
/// which gives their length as a type.
///
/// Its recursion is `Read`, in `src/moves/read.rs`.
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
#[diagnostic::on_unimplemented(
    message = "this is not a sequence of moves",
    note = "a sequence is a `Tower`, or a list of moves such as `MoveTower<U3>` or `moves![(1, 0 => 2)]`",
    note = "heights, plates and pegs are typenum unsigned integers, such as `U3`",
    note = "a list of your own needs `adopt!`, and moves of your own an impl of `AsHop`; `Mapped` turns other tuples into moves",
    note = "`JoinedAll` flattens a list inside a list; first put each pair, or move of your own, in a `list![..]`",
    note = "`assert_legal!` names the first item that is no move, and the call that shows why"
)]
pub trait Sequence {
    /// The moves. It is a compile error if one names no plate: read those with
    /// [`hops`](Self::hops).
    const STEPS: Steps;
    /// The number of moves.
    const LEN: u128 = Self::STEPS.len();
    /// The moves for an assertion, or what is wrong with one.
    #[doc(hidden)]
    const __AUDITED: Result<Audited, Message>;
    #[doc(hidden)]
    const SEALED: Sealed;

    /// An iterator of each move's [`Hop`](crate::Hop), whether or not it names a plate. These are
    /// the moves that an assertion reads, so [`judge`](crate::Puzzle::judge) gives the same
    /// verdict, within the puzzle's [`limit`](crate::Puzzle::limit).
    ///
    /// In a `Move`, a pair or a `Tower`, a number that is out of range is a compile error, as it is
    /// for [`LEN`](Self::LEN). An [`AsHop`](crate::AsHop)'s is passed on, and `judge` calls that
    /// move illegal. For a tower, [`STEPS`](Self::STEPS) is
    /// [quicker](crate::guide::performance#running).
    ///
    /// ```
    /// use type_hanoi::prelude::*;
    ///
    /// type Answer = list![(U0, U1), (U0, U2), (U1, U2)];
    /// assert_eq!(Answer::hops().next(), Some(Hop { plate: None, from: 0, to: 1 }));
    /// assert!(Puzzle::tower(2)?.judge(Answer::hops()).is_shortest());
    /// # Ok::<(), PuzzleError>(())
    /// ```
    fn hops() -> Hops {
        // `LEN` comes first, as its error names the one move at fault, and not the whole list.
        const { Hops::new(Self::LEN, Self::__AUDITED) }
    }
}

#[diagnostic::do_not_recommend]
impl<Head, Tail> Sequence for Cons<Head, Tail>
where
    Self: ListOfMoves,
{
    const STEPS: Steps = Steps::list(TreeOfMoves::<Self>::STEPS);
    const LEN: u128 = TreeOfMoves::<Self>::LEN as u128;
    const __AUDITED: Result<Audited, Message> = audited::<TreeOfMoves<Self>>();
    const SEALED: Sealed = Sealed;
}

#[diagnostic::do_not_recommend]
impl Sequence for Nil {
    const STEPS: Steps = Steps::from_slice(&[]);
    const __AUDITED: Result<Audited, Message> = audited::<Nil>();
    const SEALED: Sealed = Sealed;
}

/// A list whose tree can be read. It is one bound on the whole list, as only then does rustc show
/// our message for `Cons::<u8, Nil>::LEN`.
#[diagnostic::on_unimplemented(
    message = "this is not a list of moves, or in generic code it lacks the bound `Sequence`",
    label = "not known to be a list of moves",
    note = "a list is `Nil`, or `Cons<Move<..>, Tail>` where `Tail` is a list; moves of your own need `AsHop`, and `Mapped` turns other tuples into moves",
    note = "for a generic tail, bound the whole list: `where Cons<Head, Tail>: Sequence`",
    note = "`JoinedAll` flattens a list inside a list; first put each pair, or move of your own, in a `list![..]`",
    note = "`assert_legal!` names the first item that is no move, and the call that shows why"
)]
pub trait ListOfMoves {
    type Tree: Read + Audit;
}

type TreeOfMoves<List> = <List as ListOfMoves>::Tree;

/// This is the tree that `Regroup` gives `Join`: `Regroup` is just this call of `Cut`, with no
/// trees before it. To make the call here spares rustc one more walk of the whole list.
#[diagnostic::do_not_recommend]
impl<List: Cut<TreeAfter<NoTrees>: Read + Audit>> ListOfMoves for List {
    type Tree = List::TreeAfter<NoTrees>;
}

gives!(GivesList: Sequence + Len);
