//~ the start is the goal
//~ `start` and the default `to`

use type_hanoi::prelude::*;

assert_solves!(Nil, start = Board::new(3, 2));

fn main() {}
