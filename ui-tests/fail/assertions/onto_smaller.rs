//~ move 2 is illegal
//~ plate-2, (0 => 1)
//~ it would lie on a smaller plate
//~ plate 2 on plate 1

use type_hanoi::prelude::*;

assert_legal!(moves![(1, 0 => 1), (2, 0 => 1)], plates = 3);

fn main() {}
