//~ peg
//~ 0 to 7

use type_hanoi::prelude::*;

fn main() {
    let _ = MoveTower::<U3, U0, U2, U8>::LEN;
}
