//! The guide's solver, written with typenum alone in `plain.rs`, and checked against this crate's.

#[path = "../output/mod.rs"]
mod output;
mod plain;

use std::io::{self, Write};

use type_hanoi::list::{Apply, Mapped, adopt};
use type_hanoi::prelude::*;

adopt!(Adopt, Ours: plain::Cons, plain::Nil);

struct ToMove;

impl<Plate, From, To> Apply<plain::Move<Plate, From, To>> for ToMove {
    type Output = Move<Plate, From, To>;
}

type FromScratch<N> = Mapped<Ours<plain::Carried<N, U0, U2, U1>>, ToMove>;

assert_moves_eq!(FromScratch<U3>, MoveTower<U3>);
assert_moves_eq!(FromScratch<U6>, MoveTower<U6>);

fn main() -> io::Result<()> {
    output::print(|out| write!(out, "{}", FromScratch::<U3>::STEPS))
}
