//! A tower's move at an index, by recursion on the index's bits: 64 levels for 2^64 - 1 moves.

use typenum::{B0, B1, U0, U1, UInt};

use super::Find;
use crate::guards::Eval;
use crate::types::{IfOdd, Move, Natural, Next, Tower};

// In a tower of odd height, plate 1 circles from, to, remaining. In an even one, the other way.
impl<N: Natural, From, To, Rem, K> Eval for Find<Tower<N, From, To, Rem>, K>
where
    K: Pick<U1, From, IfOdd<N, To, Rem>, IfOdd<N, Rem, To>>,
{
    type Output = K::Output;
}

/// The move at index `Self`, where the smallest plate is `Plate` and circles pegs `A`, `B`, `C`.
pub trait Pick<Plate, A, B, C> {
    type Output;
}

impl<Plate, A, B, C> Pick<Plate, A, B, C> for U0 {
    type Output = Move<Plate, A, B>;
}

/// Every even index is a move of the smallest plate, which has had `Turns` turns before it.
impl<Turns: Circle<A, B, C> + Circle<B, C, A>, Plate, A, B, C> Pick<Plate, A, B, C>
    for UInt<Turns, B0>
{
    type Output =
        Move<Plate, <Turns as Circle<A, B, C>>::Output, <Turns as Circle<B, C, A>>::Output>;
}

/// The odd indices are the tower without that plate. Its own smallest circles the other way.
impl<Half: Pick<Next<Plate>, A, C, B>, Plate: Natural, A, B, C> Pick<Plate, A, B, C>
    for UInt<Half, B1>
{
    type Output = Half::Output;
}

/// The peg that is `Self` steps round the circle from `A`. Two steps forward are one step back.
pub trait Circle<A, B, C> {
    type Output;
}

impl<A, B, C> Circle<A, B, C> for U0 {
    type Output = A;
}

impl<Half: Circle<A, C, B>, A, B, C> Circle<A, B, C> for UInt<Half, B0> {
    type Output = Half::Output;
}

impl<Half: Circle<B, A, C>, A, B, C> Circle<A, B, C> for UInt<Half, B1> {
    type Output = Half::Output;
}
