//~ 0 to 64

use type_hanoi::prelude::*;
use typenum::U65;

fn main() {
    let _ = MoveCount::<U65>::U128;
}
