//~ steps_or_result

use type_hanoi::prelude::*;

assert_legal!({ [Step { plate: 1, from: 0, to: 1 }] }, plates = 3);

fn main() {}
