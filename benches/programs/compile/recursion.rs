//! The guide's own recursion, with `JoinedAll` of three parts. With `--cfg pairs`, it has `Joined`.

use std::ops::Sub;

use type_hanoi::prelude::*;
use type_hanoi::typenum::{B1, Sub1, UInt};

type Plates = U5;

trait Carry<From, To, Rem> {
    type Output;
}

type Carried<N, From, To, Rem> = <N as Carry<From, To, Rem>>::Output;
type Away<N, From, To, Rem> = Carried<Sub1<N>, From, Rem, To>;
type Back<N, From, To, Rem> = Carried<Sub1<N>, Rem, To, From>;

impl<From, To, Rem> Carry<From, To, Rem> for U0 {
    type Output = Nil;
}

#[cfg(not(pairs))]
type Parts<N, From, To, Rem> =
    list![Away<N, From, To, Rem>, Move<N, From, To>, Back<N, From, To, Rem>];

#[cfg(not(pairs))]
impl<High, Low, From, To, Rem> Carry<From, To, Rem> for UInt<High, Low>
where
    Self: Sub<B1>,
    Sub1<Self>: Carry<From, Rem, To> + Carry<Rem, To, From>,
    Parts<Self, From, To, Rem>: JoinAll,
{
    type Output = JoinedAll<Parts<Self, From, To, Rem>>;
}

#[cfg(pairs)]
impl<High, Low, From, To, Rem> Carry<From, To, Rem> for UInt<High, Low>
where
    Self: Sub<B1>,
    Sub1<Self>: Carry<From, Rem, To> + Carry<Rem, To, From>,
    Away<Self, From, To, Rem>: Join<Cons<Move<Self, From, To>, Back<Self, From, To, Rem>>>,
{
    type Output =
        Joined<Away<Self, From, To, Rem>, Cons<Move<Self, From, To>, Back<Self, From, To, Rem>>>;
}

fn main() {
    print!("{}", Carried::<Plates, U0, U2, U1>::STEPS);
}
