//~ move 2 differs
//~ plate-2, (0 => 2)
//~ plate-2, (0 => 3)

use type_hanoi::prelude::*;

assert_moves_eq!(Tower<U64>, Tower<U64, U0, U3, U1>);

fn main() {}
