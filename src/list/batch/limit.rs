//! Machinery: skip it if you came for the recursions. It refuses a list that is too long.
//!
//! To count a list, rustc must first cut it, and past about 8,000 items that overflows. No `Join`
//! makes such a list, but a user's own recursion can. The error then names `Cut`, so `private.rs`
//! exports that under a name that holds the limit.

use typenum::{U0, U4096};

use super::balance::NoTrees;
use super::cut::{Cut, TreeOf};
use super::tree::Counted;
use crate::list::cons::{Cons, Nil};
use crate::machinery::guards::refusals::TooLong;
use crate::machinery::guards::{Answer, Ready};
use crate::machinery::numbers::{If, Natural, Next, Plus, SmallAbove};

/// The number of items in a list.
pub type CountOf<List> = <TreeOf<List> as Counted>::Count;

/// Whether `Count` items are more than a list may have.
pub type IsTooLong<Count> = SmallAbove<Count, U4096>;

/// `Job`, if a list may have `Count` items. If not, a refusal.
pub type IfItFits<Count, Job> = If<IsTooLong<Count>, TooLong, Job>;

/// `TreeOf<Lhs>`, if one list may hold the items of both. If not, an error.
pub type TreeIfBothFit<Lhs, Rhs> = Answer<JobIfBothFit<Lhs, Rhs>>;

/// The guard behind that. rustc walks a list each time that it matches one against an impl, and a
/// tower takes many joins. So the job holds only a tree: with `guarded!`, 12 plates are far slower.
pub type JobIfBothFit<Lhs, Rhs> =
    IfItFits<Plus<CountOf<Lhs>, <Rhs as CountedByTail>::Count>, Ready<TreeOf<Lhs>>>;

/// The number of items in a list, as one more than its tail has. A join's right side is often one
/// item in front of an earlier result, and rustc remembers cutting that.
pub trait CountedByTail {
    type Count: Natural;
}

impl CountedByTail for Nil {
    type Count = U0;
}

impl<Head, Tail: Cut> CountedByTail for Cons<Head, Tail> {
    type Count = Next<<Tail::TreeAfter<NoTrees> as Counted>::Count>;
}
