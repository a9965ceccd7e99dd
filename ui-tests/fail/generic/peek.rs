//~ the bound `Peek`

use type_hanoi::prelude::*;

fn forgot<Here: Position>() {
    let _ = Top::<Here, U0>::U8;
}

fn main() {}
