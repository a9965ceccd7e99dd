//~ the item `f32`
//~ `JoinedAll` flattens

use type_hanoi::prelude::*;

assert_solves!(list![Move<U1, U0, U1>, f32, Move<U1, U1, U2>], plates = 1);

fn main() {}
