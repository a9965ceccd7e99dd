//~ not known

use type_hanoi::game::{Rules, assert_shortest};
use type_hanoi::prelude::*;

assert_shortest!(moves![(1, 0 => 1)], plates = 1, to = 1, pegs = 4, rules = Rules::Cyclic);

fn main() {}
