//~ a list of `Move`s
//~ (quotes the list)

use type_hanoi::prelude::*;

fn main() {
    let _ = Played::<Start<U1>, Cons<u8, Nil>>::BOARD;
}
