//~ move 2
//~ peg 8
//~ 0 to 7

use type_hanoi::prelude::*;

assert_legal!(Cons<Move<U1, U0, U1>, Cons<Move<U2, U0, U8>, Nil>>, plates = 3);

fn main() {}
