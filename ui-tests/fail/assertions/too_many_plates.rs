//~ plate count 300
//~ 0 to 128

use type_hanoi::prelude::*;

assert_legal!(Nil, plates = 300);

fn main() {}
