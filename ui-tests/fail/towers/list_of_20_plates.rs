//~ at most 12
//~ `Tower`

use type_hanoi::prelude::*;

fn main() {
    let _ = MoveTower::<U20>::LEN;
}
