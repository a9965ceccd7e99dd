//~ peg 8
//~ 0 to 7

use type_hanoi::prelude::*;

const _: Step = Move::<U1, U0, U8>::STEP;

fn main() {}
