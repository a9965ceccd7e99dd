//! Machinery: skip it if you came for the recursions. It is why an error names the item at fault.
//!
//! rustc proves the clauses of a recursion such as `MapTree` side by side, so it would report every
//! bad item, and each from deep inside the tree. So `Map`, `Filter`, `JoinAll` and the assertions
//! first try a *test* on one item after another, and the recursion waits until the last has passed:
//!
//! ```text
//! Mapped<list![u8, char, bool], Op>, where `Op` takes only `u8`
//!
//! u8      passes, so rustc goes on
//! char    fails, and that is the error
//! bool    is never tried, and `MapTree` never starts
//! ```
//!
//! `in_turn.rs` makes rustc wait, and `item_test.rs` words the error.

mod in_turn;
mod item_test;

pub use in_turn::{After, IfAllPass, One, Try};
pub use item_test::{KnownToMeet, Meets, Met};

pub(crate) use item_test::item_test;
