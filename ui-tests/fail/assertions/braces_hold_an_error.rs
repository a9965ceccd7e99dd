//~ on the right side, 129 plates

use type_hanoi::prelude::*;

assert_moves_eq!(Nil, { solve(129, 0, 2, 1) });

fn main() {}
