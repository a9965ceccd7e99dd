//! Four pegs, by the Frame-Stewart method: park the upper plates using all four, carry the lower
//! plates on the three that are left, and bring the upper plates back.

mod output;

use std::io::{self, Write};
use std::ops::Add;

use type_hanoi::prelude::*;
use type_hanoi::typenum::Sum;

/// Adds `Offset` to each plate's number. Like any fold that conses, it reverses the list.
struct Renumber<Offset>(Offset);

impl<Offset, Acc, Plate: Add<Offset>, From, To> Combine<Acc, Move<Plate, From, To>>
    for Renumber<Offset>
{
    type Output = Cons<Move<Sum<Plate, Offset>, From, To>, Acc>;
}

struct Reverse;

impl<Acc, Item> Combine<Acc, Item> for Reverse {
    type Output = Cons<Item, Acc>;
}

/// `MoveTower` for the `N` plates that lie under `Parked` smaller ones.
type Lower<N, Parked, From, To, Rem> =
    Folded<Folded<MoveTower<N, From, To, Rem>, Renumber<Parked>, Nil>, Reverse, Nil>;

type InTurn<Park, Carry, Return> = Joined<Park, Joined<Carry, Return>>;

// The best splits are 1, then 1 + 2, then 3 + 3. Each parks its upper plates on `Park`.
type Three<From, To, Park, Rem> =
    InTurn<Move<U1, From, Park>, Lower<U2, U1, From, To, Rem>, Move<U1, Park, To>>;
type Six<From, To, Park, Rem> =
    InTurn<Three<From, Park, To, Rem>, Lower<U3, U3, From, To, Rem>, Three<Park, To, From, Rem>>;

type Solution = Six<U0, U3, U1, U2>;

assert_solves!(Solution, plates = 6, to = 3, pegs = 4);

fn main() -> io::Result<()> {
    output::print(|out| {
        writeln!(
            out,
            "6 plates on four pegs: {} moves, not {}",
            Solution::LEN,
            MoveTower::<U6>::LEN
        )?;
        write!(out, "{}", Solution::STEPS)
    })
}
