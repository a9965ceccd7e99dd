//~ the bound `Filter`

use type_hanoi::list::Filtered;
use type_hanoi::prelude::*;

fn forgot<List: Sequence, Op>() {
    let _ = Filtered::<List, Op>::LEN;
}

fn main() {}
