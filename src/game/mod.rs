//! Judging any solver's answer: at run time with a [`Puzzle`], and at compile time with
//! [`assert_shortest!`] and [`AsHop`]. [The page on testing](crate::guide::testing) has a recipe
//! for each kind of answer. Also [`Top`] and [`Place`], for code that is generic over positions.

pub(crate) mod assertions;
pub(crate) mod judge;

#[doc(inline)]
pub use crate::__assert_shortest as assert_shortest;
pub use crate::game::judge::{Puzzle, Rules, Verdict, WideHop, fewest_moves};
pub use crate::position::peek::{Peek, Top};
pub use crate::position::start::Place;
pub use crate::values::{AsHop, Hop, PegNames};
