//~ index
//~ from 0 to

use type_hanoi::prelude::*;

fn main() {
    let _ = MoveAt::<Tower<U64>, MoveCount<U64>>::STEP;
}
