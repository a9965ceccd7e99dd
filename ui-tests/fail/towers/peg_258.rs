//~ peg
//~ 0 to 7

use type_hanoi::prelude::*;
use typenum::U258;

fn main() {
    let _ = MoveTower::<U3, U0, U258>::LEN;
}
