//! A tree of moves as a value: an array for each batch or group, linked as the tree is.
//!
//! It is made of consts alone. A generic function would put its list's type in the debug info.

use super::tree::{Batch, Then};
use crate::list::cons::Nil;
use crate::list::moves::Reflect;
use crate::values::{Runs, WideStep};
use crate::{__cons, __with_batch};

pub trait Read {
    /// The moves. They are right only if there is no `FLAW`.
    const RUNS: &'static Runs;
    /// The first move with a number out of range, and its index.
    const FLAW: Option<(usize, WideStep)>;
    /// A compile error if there is a `FLAW`. It comes from the move's own `STEP`, because rustc
    /// prints the type whose const failed, and a list's type may be very long.
    const REFUSAL: ();
}

impl<First: Read, Second: Read> Read for Then<First, Second> {
    const RUNS: &'static Runs = &First::RUNS.then(Second::RUNS);
    const FLAW: Option<(usize, WideStep)> = match (First::FLAW, Second::FLAW) {
        (None, Some((index, step))) => Some((First::RUNS.len() + index, step)),
        (first, _) => first,
    };
    const REFUSAL: () = [First::REFUSAL, Second::REFUSAL][0];
}

macro_rules! read_as_array {
    ($Tree:ty: $($Head:ident)*) => {
        impl<$($Head: Reflect),*> Read for $Tree {
            const RUNS: &'static Runs = &Runs::Slice(&[$($Head::__WIDE.cut),*]);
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
