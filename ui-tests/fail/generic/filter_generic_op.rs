//~ the bound `Filter`

use type_hanoi::list::{Apply, Filtered};
use type_hanoi::prelude::*;

fn forgot<Op: Apply<u8>>() {
    let _ = Filtered::<Cons<u8, Nil>, Op>::LEN;
}

fn main() {}
