//~ differ
//~ 3 plates on 3 pegs
//~ 4 plates on 3 pegs

use type_hanoi::prelude::*;

assert_solves!(Nil, start = Start::<U3>::BOARD, goal = Start::<U4>::BOARD);

fn main() {}
