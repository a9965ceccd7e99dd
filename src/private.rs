//! Machinery, and not public API: the names that our macros expand to.

pub use crate::game::assertions::{
    Given, Setting, check_legal, check_shortest, check_solves, left, only, right,
};
pub use crate::game::judge::{Attempt, check_equal};
pub use crate::list::batch::{Balancer, Batch, Regroup, Then};
pub use crate::list::join::JoinTree;
pub use crate::machinery::numbers::FromLiteral;
pub use crate::moves::moves_macro::{check_moves, read_literal};
pub use crate::position::position_macro::{WrittenPosition, check_position};
pub use crate::values::{Unchecked, message::require};

// If a list is so long that rustc overflows, this name is all that the error says of the cause.
pub use crate::list::batch::Cut as ListOfAtMost4096Items;
