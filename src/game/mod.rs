//! Judging any solver's answer: at run time with a [`Puzzle`], and at compile time with the
//! assertions. [The page on testing](crate::guide::testing) has a recipe for each kind of answer.

pub(crate) mod assertions;
pub(crate) mod judge;

pub use judge::{Puzzle, Rules, Verdict, WideHop, fewest_moves};

#[doc(no_inline)]
pub use crate::{AsHop, Hop, Peek, PegNames, Place, Top, assert_shortest};
