//~ 0 to 64

use type_hanoi::prelude::*;
use typenum::U1000;

fn main() {
    let _ = Start::<U1000>::BOARD;
}
