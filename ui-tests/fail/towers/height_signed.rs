//~ unsigned
//~ `U3`

use type_hanoi::prelude::*;
use typenum::P3;

fn main() {
    let _ = MoveTower::<P3>::LEN;
}
