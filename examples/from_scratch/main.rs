//! The guide's solver, written with typenum alone in `plain.rs`, and checked against this crate's.

#[path = "../output/mod.rs"]
mod output;
mod plain;

use std::io::{self, Write};

use type_hanoi::prelude::*;

adopt!(Adopt, Ours: plain::Cons, plain::Nil);

impl<Plate: Unsigned, From: Unsigned, To: Unsigned> AsHop for plain::Move<Plate, From, To> {
    const HOP: Hop = Hop { plate: Some(Plate::U8), from: From::U8, to: To::U8 };
}

type FromScratch<N> = Ours<plain::Carried<N, U0, U2, U1>>;

assert_moves_eq!(FromScratch<U3>, MoveTower<U3>);
assert_moves_eq!(FromScratch<U6>, MoveTower<U6>);

fn main() -> io::Result<()> {
    output::print(|out| write!(out, "{}", FromScratch::<U3>::STEPS))
}
