//~ move 9223372036854775808 is illegal
//~ plate-64, (0 => 2)
//~ the peg is empty

use type_hanoi::prelude::*;

assert_legal!(Tower<U64>, plates = 63);

fn main() {}
