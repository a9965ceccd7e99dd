//~ the bound `Place`

use type_hanoi::prelude::*;

fn forgot<N: Height, Peg: Unsigned>() {
    let _ = Start::<N, Peg>::BOARD;
}

fn main() {}
