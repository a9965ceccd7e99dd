//! The names for judging an answer: at compile time with the assertions, and at run time with a
//! [`Puzzle`]. The crate's root has them too. [The page on testing](crate::guide::testing) has a
//! recipe for each kind of answer.

pub(crate) mod assertions;
pub(crate) mod judge;

#[doc(no_inline)]
pub use crate::{
    AsHop, Hop, PegNames, Puzzle, Rules, SolutionFor, Verdict, WideHop, assert_legal,
    assert_moves_eq, assert_shortest, assert_solves, fewest_moves,
};
