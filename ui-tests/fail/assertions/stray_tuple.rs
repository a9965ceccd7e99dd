//~ the item `(A, C)`
//~ `Mapped`

use type_hanoi::prelude::*;

struct A;
struct C;

assert_solves!(list![(A, C)], plates = 1);

fn main() {}
