//! The bridge from types to values.
//!
//! It is made of associated consts alone. A generic function would carry its list's whole type in
//! debug info, which takes minutes to build at 12 plates.

mod cells;
mod position;
mod sequence;
mod step;
mod table;

pub use cells::Cells;
pub use position::Position;
pub use sequence::Sequence;
pub use step::Reflect;
pub use table::Table;
