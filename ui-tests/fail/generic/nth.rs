//~ the bound `Nth`

use type_hanoi::prelude::*;

fn forgot<List>() {
    show::<ItemAt<List, U0>>();
}

fn main() {}
