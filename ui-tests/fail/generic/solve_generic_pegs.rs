//~ the bound `Solve`
//~ spell the pegs out

use type_hanoi::prelude::*;

fn forgot<From, To, Rem>() {
    let _ = MoveTower::<U3, From, To, Rem>::LEN;
}

fn main() {}
