//! No list at all: the answer is the tree of the calls, `(Left, Move, Right)`, with `()` for a
//! leaf.

use std::{marker::PhantomData, ops::Sub};

use typenum::{B1, U0, U1, U2, U5, UInt};

pub struct Move<Disk, From, To>(PhantomData<(Disk, From, To)>);

pub trait Hanoi {
    type Tree<From, To, Via>;
}

impl Hanoi for U0 {
    type Tree<From, To, Via> = ();
}

impl<High, Low, Upper: Hanoi> Hanoi for UInt<High, Low>
where
    Self: Sub<B1, Output = Upper>,
{
    type Tree<From, To, Via> =
        (Upper::Tree<From, Via, To>, Move<Self, From, To>, Upper::Tree<Via, To, From>);
}

pub type Answer = <U5 as Hanoi>::Tree<U0, U2, U1>;
