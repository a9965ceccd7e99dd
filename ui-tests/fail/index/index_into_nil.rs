//~ index
//~ from 0 to

use type_hanoi::prelude::*;

fn main() {
    let _ = MoveAt::<Nil, U0>::STEP;
}
