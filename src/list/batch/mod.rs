//! Why long lists need no `recursion_limit`. All of the batching is in this folder.
//!
//! An impl for `Cons<Head, Tail>` that asks the same of `Tail` takes the solver one level deeper for
//! each cell, and the solver stops at 128. But an impl can match any fixed shape. With a batch of
//! two, a recursion goes half as deep, and each shorter list needs an impl to end it:
//!
//! ```text
//! impl                      Regroup for Nil                    { type Tree = Nil; }
//! impl<A>                   Regroup for Cons<A, Nil>           { type Tree = Cons<A, Nil>; }
//! impl<A, B, Tail: Regroup> Regroup for Cons<A, Cons<B, Tail>> {
//!     type Tree = Then<Batch<(A, B)>, Tail::Tree>;
//! }
//! ```
//!
//! `cut.rs` writes such impls for a batch of 64, and they are the only ones that ever meet a long
//! list. They turn it into a shallow tree with the same items, in the same order:
//!
//! ```text
//! tree = a group: a plain list of up to 8 items
//!      | Then<tree, tree>
//!      | Batch<a tuple of 64 items>, which opens into a tree of 8 groups
//! ```
//!
//! `Join`, `Map`, `Fold` and the rest are plain recursions over that tree. For 4,096 items, they go
//! down 7 levels to a batch, 8 to a group, and 8 to an item.

#![allow(missing_docs, reason = "reachable only through `__private`")]

mod balance;
mod cut;
mod tree;

pub use balance::Balancer;
pub use cut::{Cut, Regroup, Tree};
pub use tree::{Batch, Counted, Pack, Then};
