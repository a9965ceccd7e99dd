//~ a bound of `Combine`

use type_hanoi::prelude::*;

fn forgot<Op>() {
    let _ = Folded::<Cons<u8, Nil>, Op, U0>::U8;
}

fn main() {}
