//! Three hand-ins, each judged in a few lines. If one is wrong or too long, this doesn't compile,
//! and the error says why. Try spoiling one.

mod counting;
mod hops;
mod lettered;
#[path = "../output/mod.rs"]
mod output;

use std::io::{self, Write};
use std::ops::Sub;

use type_hanoi::game::{Peek, Top, assert_shortest};
use type_hanoi::list::{Apply, Mapped, Reversed, adopt};
use type_hanoi::prelude::*;
use type_hanoi::typenum::{B1, Sub1};

// 1. Adopt their list, number their pegs, and read each of their items as a `Move`.
adopt!(AdoptLinks, FromLinks: lettered::Link, lettered::End);

/// Their pegs, as numbers.
pub trait Peg {
    /// Counted from 0.
    type Number;
}

impl Peg for lettered::A {
    type Number = U0;
}

impl Peg for lettered::B {
    type Number = U1;
}

impl Peg for lettered::C {
    type Number = U2;
}

struct ToMove;

impl<Disk, From: Peg, To: Peg> Apply<lettered::Lift<Disk, From, To>> for ToMove {
    type Output = Move<Disk, From::Number, To::Number>;
}

type Lettered = Mapped<FromLinks<lettered::Answer<U8>>, ToMove>;

assert_shortest!(Lettered, plates = 8);

// 2. A hop's plate is whichever is on top, so a fold keeps the position beside the moves so far.
type Pair<Head, Tail> = (Head, Tail);

adopt!(AdoptPairs, FromPairs: Pair, ());

struct NamePlate;

type Named<Here, From, To> = Move<Top<Here, Sub1<From>>, Sub1<From>, Sub1<To>>;

impl<Here, Done, From: Sub<B1>, To: Sub<B1>> Combine<(Here, Done), hops::Hop<From, To>>
    for NamePlate
where
    Here: Peek<Sub1<From>> + Play<Named<Here, From, To>>,
{
    type Output = (Played<Here, Named<Here, From, To>>, Cons<Named<Here, From, To>, Done>);
}

trait State {
    /// The moves so far, last first.
    type Done;
}

impl<Here, Done> State for (Here, Done) {
    type Done = Done;
}

type Hops = Reversed<<Folded<FromPairs<hops::Answer>, NamePlate, (Start<U3>, Nil)> as State>::Done>;

assert_shortest!(Hops, plates = 3);

// 3. Values go in braces.
const COUNTING: Steps = Steps::from_slice(&counting::answer::<31>());

assert_shortest!({ COUNTING }, plates = 5);

fn main() -> io::Result<()> {
    output::print(|out| {
        writeln!(out, "lettered: 8 plates in {} moves, the fewest", Lettered::LEN)?;
        writeln!(out, "hops: 3 plates in {} moves, the fewest", Hops::LEN)?;
        writeln!(out, "counting: 5 plates in {} moves, the fewest", COUNTING.len())
    })
}
