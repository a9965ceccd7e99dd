//! Machinery: skip it if you came for the recursions. It is why lists need no `recursion_limit`.
//!
//! An impl for `Cons<Head, Tail>` that asks the same of `Tail` takes the solver one level deeper
//! for each cell, and the solver stops at 128. But an impl can match any fixed shape. Those in
//! `cut.rs` match 64 cells at once, and they are the only ones that ever meet a long list. They
//! turn it into a shallow tree with the same items, in the same order:
//!
//! ```text
//! tree = a group: a plain list of up to 8 items
//!      | Then<tree, tree>
//!      | Batch<a tuple of 64 items>, which opens into a tree of 8 groups
//! ```
//!
//! `Join`, `JoinAll`, `Map`, `Filter`, `Reverse`, `Fold`, `Nth` and `Read` each have an impl for
//! those three in their own file. For 4,096 items, they go down 7 levels to a batch, 4 to a group,
//! and 8 to an item.

#![allow(missing_docs, reason = "reachable only through `__private`")]

mod balance;
mod cut;
mod inner;
mod limit;
mod tree;

pub use balance::{Balancer, NoTrees};
pub use cut::{Cut, Regroup, TreeOf};
pub use inner::{CutInner, Totalled};
pub use limit::{CountOf, CountedByTail, IfItFits, IsTooLong, JobIfBothFit, TreeIfBothFit};
pub use tree::{Batch, Counted, Pack, Then};

pub(crate) use tree::for_each_piece;
