//~ the bound `Map`

use type_hanoi::list::Mapped;
use type_hanoi::prelude::*;

fn forgot<List: Sequence, Op>() {
    let _ = Mapped::<List, Op>::LEN;
}

fn main() {}
