//~ steps_or_result
//~ [(u8, u8)]
//~ [Hop]

use type_hanoi::prelude::*;

assert_legal!({ [(0_usize, 1_usize)] }, plates = 3);

fn main() {}
