//~ the right side
//~ the item `f32`

use type_hanoi::prelude::*;

assert_moves_eq!(Tower<U1>, list![f32]);

fn main() {}
