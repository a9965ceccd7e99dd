//~ the bound `Table`

use type_hanoi::prelude::*;

fn forgot<N: Height>() {
    let _ = Tower::<N>::TABLE;
}

fn main() {}
