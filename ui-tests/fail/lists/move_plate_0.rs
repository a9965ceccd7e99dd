//~ plate 0
//~ 1 to 128

use type_hanoi::prelude::*;

const _: Step = Move::<U0, U0, U2>::STEP;

fn main() {}
