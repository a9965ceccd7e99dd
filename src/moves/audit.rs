//! Machinery: skip it if you came for the recursions. It reads a list for `LEN`, `hops` and the
//! assertions, which take moves that name no plate, and so can't use `STEPS`.
//!
//! A move may have a number that is out of range. For an assertion, no const here panics at that:
//! the assertion is told why, and reports it at the user's line. For `LEN`, a const of that move
//! alone panics, as rustc prints the type whose const failed, and a list's is very long.

use super::reflect::{HopOrNumbers, Reflect};
use crate::list::batch::{Then, for_each_piece};
use crate::machinery::marker::Holds;
use crate::values::message::{Message, in_move, require};
use crate::values::{Hop, Slices, Steps, check_numbers, const_try};

/// A sequence's moves, for an assertion or for `hops`.
#[derive(Clone, Copy)]
pub enum Audited {
    Steps(Steps),
    Hops(Slices<'static, Hop>),
}

/// `Self` is the list's tree.
pub trait Audit {
    const LEN: usize;
    const HOPS: &'static Slices<'static, Hop>;
    const FIRST_FLAW: Option<Flaw>;
}

/// The index and the numbers of a move that is out of range.
type Flaw = (usize, [u128; 3]);

pub const fn audited<Tree: Audit>() -> Result<Audited, Message> {
    if let Some((index, numbers)) = Tree::FIRST_FLAW {
        const_try!(in_move(index, check_numbers(numbers)));
    }
    Ok(Audited::Hops(*Tree::HOPS))
}

impl<First: Audit, Second: Audit> Audit for Then<First, Second> {
    const LEN: usize = First::LEN + Second::LEN;
    const HOPS: &'static Slices<'static, Hop> = &Slices::pair(First::HOPS, Second::HOPS);
    const FIRST_FLAW: Option<Flaw> = match (First::FIRST_FLAW, Second::FIRST_FLAW) {
        (None, Some((index, numbers))) => Some((First::HOPS.len() + index, numbers)),
        (first, _) => first,
    };
}

macro_rules! audit {
    ($Piece:ty => $($Item:ident)*) => {
        impl<$($Item: Reflect),*> Audit for $Piece {
            // The length of an array with a `()` for each move, so that counting checks too.
            const LEN: usize = <[()]>::len(&[$(One::<$Item>::IS_IN_RANGE),*]);
            const HOPS: &'static Slices<'static, Hop> = &Slices::One(&[$(One::<$Item>::HOP),*]);
            const FIRST_FLAW: Option<Flaw> = first_flaw(&[$($Item::__HOP),*]);
        }
    };
}

for_each_piece!(audit);

struct One<Item>(Holds<Item>);

impl<Item: Reflect> One<Item> {
    const IS_IN_RANGE: () = if let Err(numbers) = Item::__HOP {
        require(check_numbers(numbers));
    };

    /// Any hop will do for a flawed move, as `audited` then gives none.
    const HOP: Hop =
        if let Ok(hop) = Item::__HOP { hop } else { Hop { plate: None, from: 0, to: 0 } };
}

const fn first_flaw(moves: &[HopOrNumbers]) -> Option<Flaw> {
    let mut index = 0;
    while index < moves.len() {
        if let Err(numbers) = moves[index] {
            return Some((index, numbers));
        }
        index += 1;
    }
    None
}
