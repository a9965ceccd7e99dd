//~ the bound `Solve`

use type_hanoi::prelude::*;

fn forgot<N: Unsigned>() {
    let _ = MoveTower::<N>::LEN;
}

fn main() {}
