//~ plate count 4294967299
//~ 0 to 128

use type_hanoi::prelude::*;

#[allow(overflowing_literals)]
mod lenient {
    type_hanoi::assert_solves!(super::MoveTower<super::U3>, plates = 4294967299);
}

fn main() {}
