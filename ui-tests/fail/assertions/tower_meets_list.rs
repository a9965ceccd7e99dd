//~ 18446744073709551615 moves
//~ 15 moves

use type_hanoi::prelude::*;

assert_moves_eq!(Tower<U64>, MoveTower<U4>);

fn main() {}
