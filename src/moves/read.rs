//! A list of moves, from type to value. Each piece of the list's tree becomes an array.

use super::Reflect;
use crate::list::batch::{Then, for_each_piece};
use crate::values::{Slices, Step};

/// The function. `Self` is the list's tree.
pub trait Read {
    const STEPS: &'static Slices<'static, Step>;
}

/// `read(first then second) = read(first) ++ read(second)`
impl<First: Read, Second: Read> Read for Then<First, Second> {
    const STEPS: &'static Slices<'static, Step> = &Slices::pair(First::STEPS, Second::STEPS);
}

/// The base case: `read([a, b, ..]) = [a::STEP, b::STEP, ..]`
///
/// `for_each_piece!`, below, writes this impl for each shape that a leaf of the tree can have: a
/// list of 0 to 8 items, and a batch of 64.
macro_rules! read {
    ($Piece:ty => $($Item:ident)*) => {
        impl<$($Item: Reflect),*> Read for $Piece {
            const STEPS: &'static Slices<'static, Step> = &Slices::One(&[$($Item::STEP),*]);
        }
    };
}

for_each_piece!(read);
