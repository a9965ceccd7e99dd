//! Plates may only go clockwise: 0 to 1, 1 to 2, 2 to 0. Two traits recurse into each other.
//!
//! In both, `Self` plates start on `A`, and `A`, `B`, `C` are the pegs in clockwise order.

mod output;

use std::io::{self, Write};
use std::ops::Sub;

use type_hanoi::prelude::*;
use type_hanoi::typenum::{B1, Sub1, UInt};

/// Carries the plates one peg on, to `B`.
trait OnePegOn<A, B, C> {
    type Output;
}

/// Carries the plates two pegs on, to `C`.
trait TwoPegsOn<A, B, C> {
    type Output;
}

type One<N, A, B, C> = <N as OnePegOn<A, B, C>>::Output;
type Two<N, A, B, C> = <N as TwoPegsOn<A, B, C>>::Output;

impl<A, B, C> OnePegOn<A, B, C> for U0 {
    type Output = Nil;
}

impl<A, B, C> TwoPegsOn<A, B, C> for U0 {
    type Output = Nil;
}

/// The upper plates go to `C`, this plate to `B`, and they come round onto it.
impl<High, Low, A, B, C> OnePegOn<A, B, C> for UInt<High, Low>
where
    Self: Sub<B1>,
    Sub1<Self>: TwoPegsOn<A, B, C> + TwoPegsOn<C, A, B>,
    Two<Sub1<Self>, A, B, C>: Join<Cons<Move<Self, A, B>, Two<Sub1<Self>, C, A, B>>>,
{
    type Output =
        Joined<Two<Sub1<Self>, A, B, C>, Cons<Move<Self, A, B>, Two<Sub1<Self>, C, A, B>>>;
}

/// The upper plates go to `C`, this plate to `B`, and then `OnToC` finishes.
impl<High, Low, A, B, C> TwoPegsOn<A, B, C> for UInt<High, Low>
where
    Self: Sub<B1>,
    Sub1<Self>: TwoPegsOn<A, B, C> + OnePegOn<C, A, B>,
    One<Sub1<Self>, C, A, B>: Join<Cons<Move<Self, B, C>, Two<Sub1<Self>, A, B, C>>>,
    Two<Sub1<Self>, A, B, C>: Join<Cons<Move<Self, A, B>, OnToC<Self, A, B, C>>>,
{
    type Output = Joined<Two<Sub1<Self>, A, B, C>, Cons<Move<Self, A, B>, OnToC<Self, A, B, C>>>;
}

/// The upper plates step on from `C` to `A`, plate `N` goes to `C`, and they come round onto it.
type OnToC<N, A, B, C> = Joined<One<Sub1<N>, C, A, B>, Cons<Move<N, B, C>, Two<Sub1<N>, A, B, C>>>;

type ToPeg1 = One<U3, U0, U1, U2>;
type ToPeg2 = Two<U3, U0, U1, U2>;

assert_shortest!(ToPeg1, plates = 3, to = 1, rules = Rules::Cyclic);
assert_shortest!(ToPeg2, plates = 3, to = 2, rules = Rules::Cyclic);

fn main() -> io::Result<()> {
    output::print(|out| {
        write!(out, "3 plates clockwise to peg 1: {} moves\n{}", ToPeg1::LEN, ToPeg1::STEPS)?;
        write!(out, "\n3 plates clockwise to peg 2: {} moves\n{}", ToPeg2::LEN, ToPeg2::STEPS)
    })
}
