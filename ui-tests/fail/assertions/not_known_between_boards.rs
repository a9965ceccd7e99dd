//~ not known

use type_hanoi::game::{Rules, assert_shortest};
use type_hanoi::prelude::*;

assert_shortest!(moves![(1, 1 => 2)], start = <position![[], [1], [2]]>::BOARD, rules = Rules::Adjacent);

fn main() {}
