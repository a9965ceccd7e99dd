//~ not a list of moves

use type_hanoi::prelude::*;

fn main() {
    let _ = Cons::<u8, Nil>::LEN;
}
