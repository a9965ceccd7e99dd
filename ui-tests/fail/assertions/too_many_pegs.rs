//~ peg count 9
//~ 1 to 8

use type_hanoi::prelude::*;

assert_solves!(Nil, plates = 0, pegs = 9);

fn main() {}
