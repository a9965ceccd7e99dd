//~ the left side
//~ the item `f32`

use type_hanoi::prelude::*;

assert_moves_eq!(list![f32], Tower<U1>);

fn main() {}
