//~ move 2 is illegal
//~ plate-2, (0 => 3)
//~ no such peg
//~ 0 to 2

use type_hanoi::prelude::*;

assert_legal!(moves![(1, 0 => 1), (2, 0 => 3)], plates = 3);

fn main() {}
