//~ `start` conflicts with `plates`

use type_hanoi::prelude::*;

assert_solves!(Nil, plates = 3, start = Start::<U3>::BOARD);

fn main() {}
