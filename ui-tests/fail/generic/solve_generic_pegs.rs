//~ the bound `Solve`
//~ `N: Solve<From, To, Rem>`

use type_hanoi::prelude::*;

fn forgot<From, To, Rem>() {
    let _ = MoveTower::<U3, From, To, Rem>::LEN;
}

fn main() {}
