//~ move 2 is illegal
//~ plate-2, (2 => 0)
//~ the peg is empty

use type_hanoi::prelude::*;

assert_legal!(moves![(1, 0 => 1), (2, 2 => 0)], plates = 3);

fn main() {}
