//~ `from` is repeated
//~ `pegs`

use type_hanoi::prelude::*;

assert_legal!(Nil, from = 1, plates = 3, from = 1);

fn main() {}
