//! The pegs stand in a row, and plates may only go to a neighbour, so every move touches peg 1.
//! From end to end takes 3^n - 1 moves, which pass through every position there is.

mod output;

use std::io::{self, Write};
use std::ops::Sub;

use type_hanoi::prelude::*;
use type_hanoi::typenum::{B1, Sub1, UInt};

/// Carries `Self` plates from the end peg `Near` to the end peg `Far`.
trait Cross<Near, Far> {
    type Output;
}

type Across<N, Near, Far> = <N as Cross<Near, Far>>::Output;

impl<Near, Far> Cross<Near, Far> for U0 {
    type Output = Nil;
}

/// The upper plates cross, this plate steps to the middle, and `SecondStep` finishes.
impl<High, Low, Near, Far> Cross<Near, Far> for UInt<High, Low>
where
    Self: Sub<B1>,
    Sub1<Self>: Cross<Near, Far> + Cross<Far, Near>,
    Above<Self, Far, Near>: Join<Cons<Move<Self, U1, Far>, Above<Self, Near, Far>>>,
    Above<Self, Near, Far>: Join<Cons<Move<Self, Near, U1>, SecondStep<Self, Near, Far>>>,
{
    type Output =
        Joined<Above<Self, Near, Far>, Cons<Move<Self, Near, U1>, SecondStep<Self, Near, Far>>>;
}

/// The plates above plate `N` cross.
type Above<N, Near, Far> = Across<Sub1<N>, Near, Far>;

/// The upper plates cross back, plate `N` steps to the far end, and they cross once more.
type SecondStep<N, Near, Far> =
    Joined<Above<N, Far, Near>, Cons<Move<N, U1, Far>, Above<N, Near, Far>>>;

/// Carries `Self` plates from the end peg `Near` to the middle.
trait Centre<Near, Far> {
    type Output;
}

type Halfway<N, Near, Far> = <N as Centre<Near, Far>>::Output;

impl<Near, Far> Centre<Near, Far> for U0 {
    type Output = Nil;
}

/// The upper plates cross, this plate steps to the middle, and they join it from the far end.
impl<High, Low, Near, Far> Centre<Near, Far> for UInt<High, Low>
where
    Self: Sub<B1>,
    Sub1<Self>: Cross<Near, Far> + Centre<Far, Near>,
    Above<Self, Near, Far>: Join<Cons<Move<Self, Near, U1>, Halfway<Sub1<Self>, Far, Near>>>,
{
    type Output =
        Joined<Above<Self, Near, Far>, Cons<Move<Self, Near, U1>, Halfway<Sub1<Self>, Far, Near>>>;
}

assert_moves_eq!(Halfway<U1, U0, U2>, moves![(1, 0 => 1)]);
assert_moves_eq!(Across<U1, U0, U2>, moves![(1, 0 => 1), (1, 1 => 2)]);

type ToPeg1 = Halfway<U3, U0, U2>;
type ToPeg2 = Across<U3, U0, U2>;

assert_shortest!(ToPeg1, plates = 3, to = 1, rules = Rules::Adjacent);
assert_shortest!(ToPeg2, plates = 3, to = 2, rules = Rules::Adjacent);

fn main() -> io::Result<()> {
    output::print(|out| {
        write!(out, "3 plates to the next peg: {} moves\n{}", ToPeg1::LEN, ToPeg1::STEPS)?;
        write!(out, "\n3 plates to the far peg: {} moves\n{}", ToPeg2::LEN, ToPeg2::STEPS)
    })
}
