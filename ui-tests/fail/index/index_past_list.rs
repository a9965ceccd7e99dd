//~ index
//~ from 0 to

use type_hanoi::prelude::*;

fn main() {
    let _ = MoveAt::<MoveTower<U3>, U7>::STEP;
}
