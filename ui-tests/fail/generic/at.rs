//~ the bound `At`

use type_hanoi::prelude::*;

fn forgot<N: Height>() {
    let _ = MoveAt::<Tower<N>, U0>::STEP;
}

fn main() {}
