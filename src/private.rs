//! Machinery, and not public API: names that the macros expand to, and names that rustc prints.

pub use crate::game::assertions::{Given, Setting, check_legal, check_shortest, check_solves};
pub use crate::list::batch::{Balancer, Batch, Regroup, Then};
pub use crate::position::position_macro::{WrittenPosition, check_position};
// If a list is so long that rustc overflows, this name is all that the error says of the cause.
pub use crate::game::judge::{Attempt, Numeral, check_equal};
pub use crate::list::batch::Cut as ListOfAtMost4096Items;
pub use crate::list::join::JoinTree;
pub use crate::machinery::numbers::FromLiteral;
pub use crate::moves::moves_macro::{check_moves, read_literal};
pub use crate::values::{Unchecked, message::require};

// rustc prints the shortest public path to a name. With one here, an error stays the same when the
// name's file moves, and so do users' snapshots. `tests/snapshots.rs` finds any that is missing.
pub use crate::index::{Fits, indexing};
pub use crate::list::{filter::filtering, map::mapping, reverse::reversing};
pub use crate::list::{fold::Absorb, fold::folding};
pub use crate::machinery::guards::{Eval, GivesAny, GivesUnsigned, OneOfOurs, refusals::*};
pub use crate::machinery::numbers::Literal;
pub use crate::moves::sequence::ListOfMoves;
pub use crate::position::{
    peek::peeking, pegs::GivesPosition, play::playing, route::routing, solution_for::proving,
    start::placing,
};
pub use crate::solve::solving;
pub use crate::tower::{OfNumbers, counting, measuring, sparing};
