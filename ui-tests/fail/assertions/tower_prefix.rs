//~ 4611686018427387903 moves
//~ 18446744073709551615 moves

use type_hanoi::prelude::*;

assert_moves_eq!(Tower<U62>, Tower<U64>);

fn main() {}
