//~ peg 3
//~ 0 to 2

use type_hanoi::prelude::*;

assert_solves!(Nil, plates = 0, to = 3);

fn main() {}
