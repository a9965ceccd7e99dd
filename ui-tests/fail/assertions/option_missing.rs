//~ `plates` is missing
//~ `start`

use type_hanoi::game::assert_shortest;
use type_hanoi::prelude::*;

assert_shortest!(Nil, to = 1);

fn main() {}
