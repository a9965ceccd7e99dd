//~ plate count 340282366920938463463374607431768211455
//~ 0 to 128

use type_hanoi::prelude::*;

assert_legal!(Nil, plates = u128::MAX);

fn main() {}
