//~ `adopt!`
//~ `AsHop`

use type_hanoi::prelude::*;

struct Link<Head, Tail>(Head, Tail);

assert_solves!(Link<Move<U1, U0, U2>, ()>, plates = 1);

fn main() {}
