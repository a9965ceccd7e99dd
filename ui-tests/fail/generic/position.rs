//~ the bound `Position`

use type_hanoi::prelude::*;

fn needs<T: Position>() {}

fn forgot<Here>() {
    needs::<Here>();
}

fn main() {}
