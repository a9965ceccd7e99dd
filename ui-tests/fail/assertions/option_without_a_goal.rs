//~ `to` is unknown
//~ `rules`

use type_hanoi::prelude::*;

assert_legal!(Nil, plates = 3, to = 1);

fn main() {}
