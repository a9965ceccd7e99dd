//~ the bound `SparePeg`

use type_hanoi::prelude::*;

fn forgot<From: Unsigned, To: Unsigned>() {
    let _ = Spare::<From, To>::U8;
}

fn main() {}
