//~ the bound `Map`

use type_hanoi::list::Mapped;
use type_hanoi::prelude::*;

fn forgot<Op>() {
    let _ = Mapped::<Cons<u8, Nil>, Op>::LEN;
}

fn main() {}
