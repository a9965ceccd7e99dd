//~ not shortest
//~ 7 moves
//~ 5 moves

use type_hanoi::game::assert_shortest;
use type_hanoi::prelude::*;

assert_shortest!(MoveTower<U3>, plates = 3, pegs = 4);

fn main() {}
