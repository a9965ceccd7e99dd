//~ must differ

use type_hanoi::prelude::*;

fn main() {
    let _ = MoveTower::<U3, U0, U0, U1>::LEN;
}
