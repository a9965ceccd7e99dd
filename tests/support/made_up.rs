//! Lists of a few hundred moves that all differ and solve nothing, built without `Join`.

use std::ops::{Add, BitAnd, Shr};

use type_hanoi::prelude::*;
use type_hanoi::typenum::{Add1, And, B0, B1, Shright, Sum, UInt};

/// The made-up moves numbered `First` to `First + Count - 1`.
pub type MadeUp<Count, First = U0> = Onto<Count, First, Nil>;

/// The same moves as values.
pub fn made_up(count: usize) -> Vec<Step> {
    let step = |n: usize| Step {
        plate: (n % 64 + 1) as u8,
        from: (n / 64 % 8) as u8,
        to: (n / 512) as u8,
    };
    (0..count).map(step).collect()
}

pub trait Numbered {
    type Move;
}

impl<N> Numbered for N
where
    N: BitAnd<U63, Output: Add<B1>> + Shr<U6, Output: BitAnd<U7> + Shr<U3>>,
{
    type Move = Move<Add1<And<N, U63>>, And<Shright<N, U6>, U7>, Shright<Shright<N, U6>, U3>>;
}

/// Puts `Self` moves in front of `Tail`, in halves, to stay under the recursion limit.
pub trait Build<First, Tail> {
    type Output;
}

type Onto<Count, First, Tail> = <Count as Build<First, Tail>>::Output;

impl<First, Tail> Build<First, Tail> for U0 {
    type Output = Tail;
}

impl<Half, First, Tail> Build<First, Tail> for UInt<Half, B0>
where
    (Half, First): Twice<Tail>,
{
    type Output = <(Half, First) as Twice<Tail>>::Output;
}

impl<Half, First: Numbered + Add<B1>, Tail> Build<First, Tail> for UInt<Half, B1>
where
    (Half, Add1<First>): Twice<Tail>,
{
    type Output = Cons<First::Move, <(Half, Add1<First>) as Twice<Tail>>::Output>;
}

pub trait Twice<Tail> {
    type Output;
}

impl<Half, First: Add<Half>, Tail> Twice<Tail> for (Half, First)
where
    Half: Build<Sum<First, Half>, Tail> + Build<First, Onto<Half, Sum<First, Half>, Tail>>,
{
    type Output = Onto<Half, First, Onto<Half, Sum<First, Half>, Tail>>;
}
