//~ peg
//~ 0 to 2

use type_hanoi::prelude::*;

fn main() {
    let _ = Start::<U3, U3>::BOARD;
}
