//~ must differ

use type_hanoi::prelude::*;

fn main() {
    let _ = MoveTower::<U3, U2>::LEN;
}
