//~ Moves, plates = 3
//~ `rules`

use type_hanoi::game::assert_shortest;

assert_shortest!(plates = 3);

fn main() {}
