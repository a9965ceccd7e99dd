//~ the bound `Reach`

use type_hanoi::prelude::*;

fn forgot<N: Height>() {
    let _ = Route::<Start<N>, Start<N, U2>>::LEN;
}

fn main() {}
