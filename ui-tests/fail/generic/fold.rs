//~ the bound `Fold`

use type_hanoi::prelude::*;

fn forgot<List: Sequence, Op>() {
    let _ = Folded::<List, Op, U0>::U8;
}

fn main() {}
