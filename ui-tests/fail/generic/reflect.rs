//~ the bound `Reflect`

use type_hanoi::prelude::*;

fn needs<T: Reflect>() {}

fn forgot<M>() {
    needs::<M>();
}

fn main() {}
