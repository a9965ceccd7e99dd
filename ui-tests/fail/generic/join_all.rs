//~ the bound `JoinAll`

use type_hanoi::prelude::*;

fn forgot<Lists>() {
    show::<JoinedAll<Lists>>();
}

fn main() {}
