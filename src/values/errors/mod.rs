//! The errors, and the means to word them in const code.

mod illegal_move;
pub mod message;
mod puzzle_error;
mod unchecked;

pub use illegal_move::{IllegalMove, no_such_peg, not_on_top};
pub use puzzle_error::{PuzzleError, worded};
pub use unchecked::{Unchecked, check_move, check_numbers};
