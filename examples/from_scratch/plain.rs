use core::{marker::PhantomData, ops::Sub};
use typenum::{B1, Sub1, U0, UInt};

// Data: a move, and a list. No value of these types is ever made.
pub struct Move<Plate, From, To>(PhantomData<(Plate, From, To)>);
pub struct Nil;
pub struct Cons<Head, Tail>(PhantomData<(Head, Tail)>);

// join(lhs, rhs)
pub trait Join<Rhs> {
    type Output;
}
pub type Joined<Lhs, Rhs> = <Lhs as Join<Rhs>>::Output;

// join([], rhs) = rhs
impl<Rhs> Join<Rhs> for Nil {
    type Output = Rhs;
}

// join([head, ..tail], rhs) = [head, ..join(tail, rhs)]
impl<Head, Tail: Join<Rhs>, Rhs> Join<Rhs> for Cons<Head, Tail> {
    type Output = Cons<Head, Joined<Tail, Rhs>>;
}

// solve(n, from, to, rem)
pub trait Solve<From, To, Rem> {
    type Output;
}
pub type MoveTower<N, From, To, Rem> = <N as Solve<From, To, Rem>>::Output;

// solve(0, ..) = []
impl<From, To, Rem> Solve<From, To, Rem> for U0 {
    type Output = Nil;
}

// solve(n, ..) = join(the upper plates away, [this plate over, ..the upper plates back])
impl<High, Low, From, To, Rem> Solve<From, To, Rem> for UInt<High, Low>
where
    Self: Sub<B1>,
    Sub1<Self>: Solve<From, Rem, To> + Solve<Rem, To, From>,
    MoveTower<Sub1<Self>, From, Rem, To>:
        Join<Cons<Move<Self, From, To>, MoveTower<Sub1<Self>, Rem, To, From>>>,
{
    type Output = Joined<
        MoveTower<Sub1<Self>, From, Rem, To>,
        Cons<Move<Self, From, To>, MoveTower<Sub1<Self>, Rem, To, From>>,
    >;
}
