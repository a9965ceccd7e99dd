//! Machinery: skip it if you came for the recursions. It makes a sequence into an array.

use generic_array::{ArrayLength, GenericArray};
use typenum::{IsLess, Le, Len, True, U0, Unsigned};

use crate::list::cons::{Cons, Nil};
use crate::machinery::guards::{Absent, Never};
use crate::machinery::sealed::Sealed;
use crate::moves::Sequence;
use crate::tower::Tower;
use crate::values::{Step, Steps};

/// A list or a tower of up to 20 plates, or [fewer](crate::guide::design#limits) on a 16-bit
/// target, as an array with its length in the type.
///
/// Put the table in a `static`. A const is copied to wherever it is used, and 20 plates are 3 MB,
/// more than a test thread's stack. A `static` can't be generic, so in generic code hold the
/// sequence's [`STEPS`](Sequence::STEPS) instead.
///
/// The trait is sealed: only this crate can implement it.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// static MOVES: &[Step] = Tower::<U16>::TABLE.as_slice();
/// assert_eq!(MOVES[32767], Step { plate: 16, from: 0, to: 2 });
/// ```
///
/// Without `as_slice`, its type is `GenericArray<Step, MoveCount<U16>>`. From 55 plates, to write
/// that type out overflows in generic-array, before this crate can refuse the height.
///
/// For a generic height, spell the pegs out: `where Tower<N, U0, U2, U1>: Table`.
///
/// On rustc's next trait solver, generic-array needs more depth than the default, so a crate that
/// uses `Table` there must set `#![recursion_limit = "256"]`.
#[diagnostic::on_unimplemented(
    label = "no table for this",
    note = "for a taller tower, read moves with `STEPS.get(index)`, which stores none"
)]
#[cfg_attr(not(target_pointer_width = "16"), diagnostic::on_unimplemented(
    message = "a table needs a list of moves or a `Tower` of at most 20 plates, or in generic code the bound `Table`"
))]
#[cfg_attr(target_pointer_width = "16", diagnostic::on_unimplemented(
    message = "a table needs a list of moves or a `Tower` of at most 13 plates, or in generic code the bound `Table`",
    note = "on a 16-bit target, the limit is 13 plates"
))]
#[rustfmt::skip]
pub trait Table: Sequence + Len<Output = <Self as Table>::__Length> {
    /// Every move, in order. Its length is typenum's `Length<Self>`.
    const TABLE: GenericArray<Step, Self::__Length>;
    /// Not for use: write `Length<Self>`, which is the same type.
    type __Length: ArrayLength;
    #[doc(hidden)]
    const SEALED: Sealed;
}

macro_rules! tables {
    ($($Sequence:ident<$($Parameter:ident),*>),+) => {$(
        #[diagnostic::do_not_recommend]
        impl<$($Parameter),*> Table for $Sequence<$($Parameter),*>
        where
            Self: Fits,
        {
            const TABLE: GenericArray<Step, Self::__Length> = tabulate(Self::STEPS);
            type __Length = <Self as Fits>::Length;
            const SEALED: Sealed = Sealed;
        }
    )+};
}

// For `Tower::<U21>::TABLE`, rustc shows the message of `Fits` only if that is the impl's one
// bound, and the impl names the type. Otherwise it says that there is no such item.
tables!(Cons<Head, Tail>, Tower<N, From, To, Rem>);

// With no parameter in it, the bound `Nil: Fits` would make rustc overflow on its `Length`.
#[diagnostic::do_not_recommend]
impl Table for Nil {
    const TABLE: GenericArray<Step, U0> = tabulate(Self::STEPS);
    type __Length = U0;
    const SEALED: Sealed = Sealed;
}

/// One more than the moves of 20 plates, or of 13 where no array may reach 32 KB.
#[cfg(not(target_pointer_width = "16"))]
type Room = typenum::U1048576;
#[cfg(target_pointer_width = "16")]
type Room = typenum::U8192;

/// The limit must be a bound. A const could only panic once rustc had set aside room for its value,
/// which for 40 plates is terabytes.
#[diagnostic::on_unimplemented(
    label = "no table for this",
    note = "read a taller tower's moves with `STEPS.get(index)`, which stores none",
    note = "for a generic height, add `where Tower<N, U0, U2, U1>: Table`, with all three of your pegs spelled out"
)]
#[cfg_attr(not(target_pointer_width = "16"), diagnostic::on_unimplemented(
    message = "`TABLE` needs a valid sequence of at most 20 plates, or in generic code the bound `Table`"
))]
#[cfg_attr(target_pointer_width = "16", diagnostic::on_unimplemented(
    message = "`TABLE` needs a valid sequence of at most 13 plates, or in generic code the bound `Table`",
    note = "on a 16-bit target, the limit is 13 plates"
))]
#[rustfmt::skip]
pub trait Fits: Sequence + Len<Output = <Self as Fits>::Length> {
    type Length: CopyLength;
}

#[diagnostic::do_not_recommend]
impl<S: Sequence + Len<Output = N>, N> Fits for S
where
    N: IsLess<Room, Output = True> + CopyLength<Le<N, Room>>,
{
    type Length = N;
}

// A rival: see `machinery/guards/plan.rs`. To look `TABLE` up, rustc works out its type. With no
// rival, or with `Length<Self>` in that type, a tower of 65 plates would fail in `Len` too. For two
// faults at once, rustc prints no message of ours.
#[diagnostic::do_not_recommend]
impl<S: Sequence + Len<Output = N>, N> Fits for S
where
    N: IsLess<Room> + CopyLength<Le<N, Room>>,
    Absent<S>: Never,
{
    type Length = N;
}

/// Const code can't make a blank array of a generic length, but it can copy one out of a slice.
const fn tabulate<N: CopyLength>(steps: Steps) -> GenericArray<Step, N> {
    let mut room = [Step { plate: 0, from: 0, to: 0 }; Room::USIZE];
    let table = room.split_at_mut(N::USIZE).0;
    steps.fill(table);
    *GenericArray::from_slice(table)
}

/// The length of an array that can be copied. `IsShort` says whether it is below `Room`.
///
/// rustc works on an impl's clauses together, and generic-array's check of a 52-bit length
/// overflows. So that check can't stand beside the limit. It is in the one impl of this trait,
/// which rustc enters only once that comparison has given `True`.
pub trait CopyLength<IsShort = True>: ArrayLength<ArrayType<Step>: Copy> {}

impl<N: ArrayLength<ArrayType<Step>: Copy>> CopyLength<True> for N {}
