//~ unsigned
//~ `U3`

use type_hanoi::prelude::*;

fn main() {
    let _ = MoveTower::<String>::LEN;
}
