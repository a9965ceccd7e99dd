// A link's first definition wins, so in rustdoc the README's links lead to these pages.
//! [guide]: guide
//! [testing]: guide::testing
#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(feature = "std")]
extern crate std;

mod assertions;
mod guards;
mod metafunctions;
mod reflect;
mod sealed;
mod types;
mod values;

pub mod prelude;

#[cfg(any(doc, doctest))]
#[doc = include_str!("../docs/guide.md")]
pub mod guide {
    #[doc = include_str!("../docs/testing.md")]
    pub mod testing {}
}

pub use {generic_array, typenum};

pub use metafunctions::{
    At, Combine, Fold, Folded, Height, Join, Joined, MoveAt, MoveCount, MoveTower, Play, Played,
    Reach, Route, SolutionFor, Solve, Spare, SparePeg, Start, Tower,
};
pub use reflect::{Position, Reflect, Sequence, Table};
pub use types::{Cons, Move, Nil};
pub use values::{Board, IllegalMove, PuzzleError, Step, Steps, Walk, solve};

// Gives the type a short path. With a longer one, rustc moves it out of errors into a side file.
#[doc(hidden)]
pub use types::Tower as __Tower;

/// What the macros expand to. Not public API.
#[doc(hidden)]
pub mod __private {
    pub use crate::assertions::{check_equal, check_legal, check_solves};
    pub use crate::metafunctions::{WrittenPosition, check_position};
    pub use crate::types::{Literal, PegNumber, PlateNumber};
    pub use crate::values::message::require;
}
