//~ `disks`
//~ `plates`
//~ `goal`

use type_hanoi::prelude::*;

assert_solves!(Nil, disks = 3);

fn main() {}
