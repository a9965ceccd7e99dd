//! Judging a solver: other [`Rules`], the [`fewest_moves`] that a puzzle takes, and
//! [`assert_shortest!`]. Also [`Top`] and [`Place`], for code that is generic over positions.
//!
//! ```
//! use type_hanoi::game::{Rules, assert_shortest, fewest_moves};
//! use type_hanoi::prelude::*;
//!
//! assert_shortest!(moves![(1, 0 => 1), (1, 1 => 2)], plates = 1, rules = Rules::Adjacent);
//! assert_eq!(fewest_moves(6, 0, 3, 4, Rules::Classic), Ok(17));
//! ```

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
pub use crate::values::{Rules, fewest_moves};
pub use peek::{Peek, Top};
pub use start::Place;
