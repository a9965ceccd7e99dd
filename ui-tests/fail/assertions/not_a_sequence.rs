//~ the left side is not a sequence of moves

use type_hanoi::prelude::*;

assert_moves_eq!(Move<U1, U0, U2>, Nil);

fn main() {}
