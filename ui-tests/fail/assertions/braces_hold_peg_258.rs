//~ move 1 is illegal
//~ no such peg
//~ peg 258

use type_hanoi::prelude::*;

const MOVES: [(usize, usize); 1] = [(0, 258)];

assert_solves!({ MOVES }, plates = 1);

fn main() {}
