//~ must differ

use type_hanoi::prelude::*;

assert_solves!(Nil, plates = 3, from = 2);

fn main() {}
