//~ plate
//~ 1 to 128

use type_hanoi::prelude::*;
use typenum::U257;

fn main() {
    let _ = Played::<Start<U3>, Move<U257, U0, U2>>::BOARD;
}
