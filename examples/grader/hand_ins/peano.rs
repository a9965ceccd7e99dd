//! Peano numbers for the disks, marker types for the pegs, and a list of its own.

use std::marker::PhantomData;

pub struct Zero;
pub struct Succ<N>(PhantomData<N>);

pub struct Left;
pub struct Middle;
pub struct Right;

pub struct Lift<Disk, From, To>(PhantomData<(Disk, From, To)>);
pub struct Link<Head, Tail>(PhantomData<(Head, Tail)>);
pub struct End;

pub trait Hanoi {
    /// The moves for `Self` disks, followed by `Rest`.
    type Moves<From, To, Via, Rest>;
}

impl Hanoi for Zero {
    type Moves<From, To, Via, Rest> = Rest;
}

impl<N: Hanoi> Hanoi for Succ<N> {
    type Moves<From, To, Via, Rest> =
        N::Moves<From, Via, To, Link<Lift<Self, From, To>, N::Moves<Via, To, From, Rest>>>;
}

pub type Answer = <Succ<Succ<Succ<Succ<Zero>>>> as Hanoi>::Moves<Left, Right, Middle, End>;
