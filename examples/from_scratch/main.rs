//! The guide's solver, written with typenum alone in `plain.rs`, and checked against this crate's.

#[path = "../output/mod.rs"]
mod output;
mod plain;

use std::io::{self, Write};

use type_hanoi::prelude::*;

/// Turns the plain solver's list into this crate's, cell by cell.
trait Convert {
    type Output;
}

impl Convert for plain::Nil {
    type Output = Nil;
}

impl<Plate, From, To, Tail: Convert> Convert for plain::Cons<plain::Move<Plate, From, To>, Tail> {
    type Output = Cons<Move<Plate, From, To>, Tail::Output>;
}

type FromScratch<N> = <plain::MoveTower<N, U0, U2, U1> as Convert>::Output;

assert_moves_eq!(FromScratch<U3>, MoveTower<U3>);
assert_moves_eq!(FromScratch<U6>, MoveTower<U6>);

fn main() -> io::Result<()> {
    output::print(|out| write!(out, "{}", FromScratch::<U3>::STEPS))
}
