//! Machinery: skip it if you came for the recursions. It gets the two sides of a `Join` ready, and
//! counts them before they are joined.
//!
//! rustc walks a list each time that it matches one against an impl, and a tower takes many joins.
//! So the guard here sees only a tree and a number. With `guarded!`, 12 plates take a tenth longer.

use typenum::{Len, U0};

use super::batch::{Counted, Cut, IfItFits, NoTrees};
use super::cons::{Cons, Nil};
use super::join::JoinTree;
use crate::machinery::guards::{Answer, Eval, Ready};
use crate::machinery::numbers::{Natural, Next, Plus};

// When `Lhs` is at fault, rustc takes its words from here. They are the same as `Join`'s, so that
// two bad sides are one error.
#[diagnostic::on_unimplemented(
    message = "`Joined` needs a list or one `Move` on each side, or in generic code the bound `Join`",
    note = "write any other single item as `list![Item]`; the two sides may have 4,096 items in all",
    note = "a `Tower` is not written out: `MoveTower` is the same moves as a list"
)]
pub trait LeftSide {
    type Tree: Counted;
}

impl LeftSide for Nil {
    type Tree = Nil;
}

impl<Head, Tail> LeftSide for Cons<Head, Tail>
where
    Self: Cut,
{
    type Tree = <Self as Cut>::TreeAfter<NoTrees>;
}

pub trait RightSide {
    type List;
    type Count: Natural;
}

impl RightSide for Nil {
    type List = Nil;
    type Count = U0;
}

/// It counts the tail, and adds one. A recursion's right side is often one item in front of an
/// earlier result, which rustc remembers cutting.
impl<Head, Tail: Cut> RightSide for Cons<Head, Tail> {
    type List = Self;
    type Count = Next<<Tail::TreeAfter<NoTrees> as Counted>::Count>;
}

/// The guard. `Self` is the left side's tree, and `More` the right side's count.
pub trait Admit<More> {
    /// The job that gives that tree, or a refusal.
    type Job;
}

pub type Admitted<Tree, More> = Answer<<Tree as Admit<More>>::Job>;

impl<Tree: Counted, More: Natural> Admit<More> for Tree {
    type Job = IfItFits<Plus<Tree::Count, More>, Ready<Tree>>;
}

/// A job whose tree, in front of `Rhs`, is a list. `gives!` explains why that is a trait.
pub trait EndsIn<Rhs>: Eval<Output: JoinTree<Onto<Rhs>: Len>> {}

impl<Job: Eval<Output: JoinTree<Onto<Rhs>: Len>>, Rhs> EndsIn<Rhs> for Job {}
