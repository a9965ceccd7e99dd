//~ the bound `Solve`

use type_hanoi::prelude::*;

fn needs<T: Solve>() {}

fn forgot<N: Height>() {
    needs::<N>();
}

fn main() {}
