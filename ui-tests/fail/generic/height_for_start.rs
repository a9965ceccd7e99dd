//~ the bound `Height`

use type_hanoi::prelude::*;

fn forgot<N: Solve>() {
    let _ = Start::<N>::BOARD;
}

fn main() {}
