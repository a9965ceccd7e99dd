//~ move 2
//~ peg 8
//~ 0 to 7

use type_hanoi::prelude::*;

assert_legal!(moves![(1, 0 => 1), (2, 0 => 8)], plates = 3);

fn main() {}
