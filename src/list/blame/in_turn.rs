//! Machinery: skip it if you came for the recursions. It tries a test on a tree's items, in order.
//!
//! ```text
//! try([])                = passed
//! try([head, ..tail])    = try(head), and after that, try(tail)
//! try(first then second) = try(first), and after that, try(second)
//! try(batch)             = try(its groups)
//! ```
//!
//! "After that" works as rustc can't choose an impl until it knows `Self`. A test that fails has no
//! result, so whatever has that result as its `Self` waits for ever, and adds no second error.

use crate::list::batch::{Batch, Pack, Then};
use crate::list::cons::{Cons, Nil};
use crate::machinery::guards::{Answer, Eval};
use crate::machinery::marker::Holds;

/// `Self` is a tree, or `One` item. `item_test!` writes the impl for that.
pub trait Try<Test> {
    /// `()`, once each item has passed.
    type Passed;
}

type Passed<Tree, Test> = <Tree as Try<Test>>::Passed;

pub struct One<Item>(Holds<Item>);

pub trait Wait {
    type Resume<Later>;
}

impl Wait for () {
    type Resume<Later> = Later;
}

/// `Later`, but not until `Earlier` is known.
pub type After<Earlier, Later> = <Earlier as Wait>::Resume<Later>;

impl<Test> Try<Test> for Nil {
    type Passed = ();
}

impl<Test, Head, Tail> Try<Test> for Cons<Head, Tail>
where
    One<Head>: TryBefore<Test, Tail>,
{
    type Passed = Passed<After<Passed<One<Head>, Test>, Tail>, Test>;
}

impl<Test, First: TryBefore<Test, Second>, Second> Try<Test> for Then<First, Second> {
    type Passed = Passed<After<First::Passed, Second>, Test>;
}

impl<Test, Items: Pack<Groups: Try<Test>>> Try<Test> for Batch<Items> {
    type Passed = Passed<Items::Groups, Test>;
}

/// The job that does `Job`, once each item of `Tree` has passed `Test`.
pub struct IfAllPass<Tree, Test, Job>(Holds<(Tree, Test, Job)>);

impl<Tree: TryBeforeJob<Test, Job>, Test, Job> Eval for IfAllPass<Tree, Test, Job> {
    type Output = Answer<After<Tree::Passed, Job>>;
}

// Each of these two is a where-clause, made into a trait to keep the tree out of the error.
// `gives!` explains how that works.

pub trait TryBefore<Test, Later>: Try<Test, Passed: Wait<Resume<Later>: Try<Test>>> {}
impl<T: Try<Test, Passed: Wait<Resume<Later>: Try<Test>>>, Test, Later> TryBefore<Test, Later>
    for T
{
}

pub trait TryBeforeJob<Test, Job>: Try<Test, Passed: Wait<Resume<Job>: Eval>> {}
impl<T: Try<Test, Passed: Wait<Resume<Job>: Eval>>, Test, Job> TryBeforeJob<Test, Job> for T {}
