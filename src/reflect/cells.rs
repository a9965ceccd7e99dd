//! Reads a list of moves 64 cells at a time: the machinery behind `Join`, `Sequence` and `Len`.
//!
//! Matching a list makes rustc walk its whole tail, which is most of a tall tower's compile time.
//! So one trait serves all three, and each list is matched once.

use super::Reflect;
use crate::__cons;
use crate::types::{Natural, Next, for_each_batch};
use crate::values::Block;

#[diagnostic::on_unimplemented(
    message = "this is not a list of moves",
    note = "a list is `Nil`, or `Cons<Move<..>, Tail>` where `Tail` is a list"
)]
pub trait Cells {
    /// This list, with `Rest` in place of its `Nil`.
    type Onto<Rest>;
    /// The length, were this list the tail of one with `Batches` full batches ahead of it.
    type Count<Batches: Natural>: Natural;
    const BLOCK: &'static Block;
}

type Times4<N> = <<N as Natural>::Doubled as Natural>::Doubled;
type Times64<N> = Times4<Times4<Times4<N>>>;

/// `$count`, plus one for each head.
macro_rules! count {
    ($($head:ident $([$never:tt])?)*; $count:ty) => { $($($never)? Next<)* $count $($($never)? >)* };
}

macro_rules! short_list {
    ($($Head:ident)*) => {
        #[diagnostic::do_not_recommend]
        impl<$($Head: Reflect),*> Cells for __cons![$($Head),*; crate::Nil] {
            type Onto<Rest> = __cons![$($Head),*; Rest];
            type Count<Batches: Natural> = count!($($Head)*; Times64<Batches>);
            const BLOCK: &'static Block = &Block {
                steps: &[$($Head::STEP),*],
                rest: None,
            };
        }
    };
}

macro_rules! full_batch {
    ($($Head:ident)*) => {
        #[diagnostic::do_not_recommend]
        impl<$($Head: Reflect,)* Tail: Cells> Cells for __cons![$($Head),*; Tail] {
            type Onto<Rest> = __cons![$($Head),*; Tail::Onto<Rest>];
            type Count<Batches: Natural> = Tail::Count<Next<Batches>>;
            const BLOCK: &'static Block = &Block {
                steps: &[$($Head::STEP),*],
                rest: Some(Tail::BLOCK),
            };
        }
    };
}

for_each_batch!(short_list, full_batch);
