//~ Moves, plates = 3
//~ `rules`

use type_hanoi::prelude::*;

assert_solves!(Nil, 3);

fn main() {}
