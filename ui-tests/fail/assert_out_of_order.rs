//~ in this order

use type_hanoi::prelude::*;

assert_solves!(Nil, plates = 0, to = 1, from = 2);

fn main() {}
