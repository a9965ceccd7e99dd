//~ steps_or_result
//~ rustc: [(u8, u8)]
//~ rustc: [Hop]

use type_hanoi::prelude::*;

assert_legal!({ [(0_usize, 1_usize)] }, plates = 3);

fn main() {}
