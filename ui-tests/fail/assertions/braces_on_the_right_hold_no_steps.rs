//~ the right side
//~ `(u8, u8)`

use type_hanoi::prelude::*;

assert_moves_eq!(Tower<U1>, { (0_u8, 2_u8) });

fn main() {}
