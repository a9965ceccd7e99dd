//~ not solved
//~ peg 0: [2], peg 1: [1], peg 2: []

use type_hanoi::prelude::*;

assert_solves!(moves![(1, 0 => 1)], plates = 2, goal = <position![[2], [], [1]]>::BOARD);

fn main() {}
