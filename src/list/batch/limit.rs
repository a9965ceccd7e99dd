//! Machinery: skip it if you came for the recursions. It refuses a list that is too long.
//!
//! To count a list, rustc must first cut it, and past about 8,000 items that overflows. No `Join`
//! makes such a list, but a user's own recursion can. The error then names `Cut`, so `private.rs`
//! exports that under a name that holds the limit.

use typenum::U4096;

use super::cut::Tree;
use super::tree::Counted;
use crate::machinery::guards::refusals::TooLong;
use crate::machinery::numbers::{Below, If};

/// The number of items in a list.
pub type CountOf<List> = <Tree<List> as Counted>::Count;

/// `Job`, if a list may have `Count` items. If not, a refusal.
pub type IfItFits<Count, Job> = If<Below<U4096, Count>, TooLong, Job>;
