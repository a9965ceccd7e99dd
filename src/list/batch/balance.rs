//! Machinery: skip it if you came for the recursions. It balances trees that arrive one by one.
//!
//! Linked as they arrive, `Then<A, Then<B, Then<C, ..>>>`, they would be as deep as they are many.
//! So they are counted in binary, lowest digit first, and each carry pairs up two trees of one
//! size:
//!
//! ```text
//! after A:  One<A, NoTrees>
//! after B:  Zero<One<Then<A, B>, NoTrees>>
//! after C:  One<C, One<Then<A, B>, NoTrees>>
//! after D:  Zero<Zero<One<Then<Then<A, B>, Then<C, D>>, NoTrees>>>
//! ```

use super::tree::{Counted, Then};
use crate::machinery::marker::Holds;

pub trait Balancer {
    type Push<Tree: Counted>: Balancer;
    /// One tree, of all that were pushed and then `Last`.
    type Finish<Last: Counted>: Counted;
}

/// The count before the first tree.
pub struct NoTrees;
pub struct Zero<Higher>(Holds<Higher>);
pub struct One<Held, Higher>(Holds<(Held, Higher)>);

impl Balancer for NoTrees {
    type Push<Tree: Counted> = One<Tree, NoTrees>;
    type Finish<Last: Counted> = Last;
}

impl<Higher: Balancer> Balancer for Zero<Higher> {
    type Push<Tree: Counted> = One<Tree, Higher>;
    type Finish<Last: Counted> = Higher::Finish<Last>;
}

impl<Held: Counted, Higher: Balancer> Balancer for One<Held, Higher> {
    type Push<Tree: Counted> = Zero<Higher::Push<Then<Held, Tree>>>;
    type Finish<Last: Counted> = Higher::Finish<Then<Held, Last>>;
}
