//~ Moves, plates = 3
//~ `rules`

use type_hanoi::prelude::*;

assert_legal!(Nil; plates = 3);

fn main() {}
