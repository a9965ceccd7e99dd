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

// carry(n, from, to, rem)
pub trait Carry<From, To, Rem> {
    type Output;
}
pub type Carried<N, From, To, Rem> = <N as Carry<From, To, Rem>>::Output;

// carry(0, ..) = []
impl<From, To, Rem> Carry<From, To, Rem> for U0 {
    type Output = Nil;
}

// carry(n, ..) = join(the upper plates away, [this plate over, ..the upper plates back])
impl<High, Low, From, To, Rem> Carry<From, To, Rem> for UInt<High, Low>
where
    Self: Sub<B1>,
    Sub1<Self>: Carry<From, Rem, To> + Carry<Rem, To, From>,
    Carried<Sub1<Self>, From, Rem, To>:
        Join<Cons<Move<Self, From, To>, Carried<Sub1<Self>, Rem, To, From>>>,
{
    type Output = Joined<
        Carried<Sub1<Self>, From, Rem, To>,
        Cons<Move<Self, From, To>, Carried<Sub1<Self>, Rem, To, From>>,
    >;
}
