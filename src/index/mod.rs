//! Reaching a sequence's moves by index: one as a type, or all as an array.

mod at;
mod table;
mod tower_at;

pub use at::{At, MoveAt};
pub use table::Table;
