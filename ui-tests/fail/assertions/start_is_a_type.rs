//~ `Start::<U3>::BOARD`

use type_hanoi::prelude::*;

assert_solves!(MoveTower<U3>, start = Start<U3>);

fn main() {}
