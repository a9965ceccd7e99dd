//! A move that may name no plate.

use crate::values::Step;

/// A move that need not name its plate. It holds any bytes: it is the judge that refuses wrong
/// ones.
///
/// It converts from a [`Step`], a `(from, to)` and a `(plate, from, to)`, and from a reference to
/// each. Hops sort as steps do, and those with no plate come first.
///
/// ```
/// # use type_hanoi::prelude::*;
/// assert_eq!(Hop::from((1, 3)), Hop { plate: None, from: 1, to: 3 });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hop {
    /// The plate that moves. `None` means whichever is on top.
    pub plate: Option<u8>,
    /// The peg that it leaves, counted as the puzzle's [`PegNames`](crate::PegNames) count.
    pub from: u8,
    /// The peg that it lands on.
    pub to: u8,
}

macro_rules! hop_from {
    ($($Item:ty: $item:pat => $hop:expr;)+) => {$(
        impl From<$Item> for Hop {
            #[inline]
            fn from($item: $Item) -> Self {
                $hop
            }
        }
    )+};
}

hop_from! {
    Step: Step { plate, from, to } => Self { plate: Some(plate), from, to };
    (u8, u8): (from, to) => Self { plate: None, from, to };
    (u8, u8, u8): (plate, from, to) => Self { plate: Some(plate), from, to };
    &Hop: hop => *hop;
    &Step: &step => step.into();
    &(u8, u8): &pair => pair.into();
    &(u8, u8, u8): &triple => triple.into();
}
