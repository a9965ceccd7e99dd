//~ the bound `Height`

use type_hanoi::prelude::*;

fn forgot<N: Solve>() {
    let _ = MoveCount::<N>::U128;
}

fn main() {}
