//~ move 2 is illegal
//~ plate-3, (0 => 2)
//~ another plate is on top

use type_hanoi::prelude::*;

assert_legal!(moves![(1, 0 => 1), (3, 0 => 2)], plates = 3);

fn main() {}
