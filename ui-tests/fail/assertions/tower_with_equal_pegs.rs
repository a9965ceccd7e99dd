//~ must differ

use type_hanoi::prelude::*;

assert_solves!(Tower<U3, U0, U0, U1>, plates = 3);

fn main() {}
