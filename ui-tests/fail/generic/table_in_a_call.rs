//~ the bound `Table`

use type_hanoi::prelude::*;

fn needs<T: Table>() {}

fn forgot<S: Sequence>() {
    needs::<S>();
}

fn main() {}
