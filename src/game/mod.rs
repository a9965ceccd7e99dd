//! Judging any solver's answer: at run time with a [`Puzzle`], and at compile time with
//! [`assert_shortest!`] and [`AsHop`]. [The page on testing](crate::guide::testing) has a recipe
//! for each kind of answer. Also [`Top`] and [`Place`], for code that is generic over positions.
//!
//! In the source, the judge is in `src/values/judge/`. `src/game/` holds positions, play and routes
//! as types.

pub(crate) mod legality;
pub(crate) mod peek;
pub(crate) mod play;
pub(crate) mod position;
pub(crate) mod position_macro;
pub(crate) mod referee;
pub(crate) mod route;
pub(crate) mod solution_for;
pub(crate) mod start;

#[doc(inline)]
pub use crate::__assert_shortest as assert_shortest;
pub use crate::values::{AsHop, Hop, PegNames, Puzzle, Rules, Verdict, WideHop, fewest_moves};
pub use peek::{Peek, Top};
pub use start::Place;
