//! A hand-in with its own list, and marker types for its pegs.

use std::{marker::PhantomData, ops::Sub};

use typenum::{B1, Sub1, U0, UInt};

pub struct A;
pub struct B;
pub struct C;

pub struct Lift<Disk, From, To>(PhantomData<(Disk, From, To)>);
pub struct Link<Head, Tail>(PhantomData<(Head, Tail)>);
pub struct End;

/// The moves for `Self` disks, followed by `Rest`.
pub trait Hanoi<From, To, Via, Rest> {
    type Moves;
}

type Moves<N, From, To, Via, Rest> = <N as Hanoi<From, To, Via, Rest>>::Moves;

impl<From, To, Via, Rest> Hanoi<From, To, Via, Rest> for U0 {
    type Moves = Rest;
}

impl<High, Low, From, To, Via, Rest, Back> Hanoi<From, To, Via, Rest> for UInt<High, Low>
where
    Self: Sub<B1>,
    Sub1<Self>: Hanoi<Via, To, From, Rest, Moves = Back>,
    Sub1<Self>: Hanoi<From, Via, To, Link<Lift<Self, From, To>, Back>>,
{
    type Moves = Moves<Sub1<Self>, From, Via, To, Link<Lift<Self, From, To>, Back>>;
}

pub type Answer<Disks> = Moves<Disks, A, C, B, End>;
