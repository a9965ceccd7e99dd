//~ peg
//~ 0 to 2
//~ name the remaining peg

use type_hanoi::prelude::*;

fn main() {
    let _ = MoveTower::<U3, U0, U3>::LEN;
}
