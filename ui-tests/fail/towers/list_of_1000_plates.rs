//~ at most 12
//~ `Tower`

use type_hanoi::prelude::*;
use typenum::U1000;

fn main() {
    let _ = MoveTower::<U1000>::LEN;
}
