//~ index 8
//~ 0 to 7

use type_hanoi::prelude::*;

assert_legal!(Nil, start = Board::after(3, 0, 2, 1, 8));

fn main() {}
