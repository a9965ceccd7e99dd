//~ the left side
//~ `[(&str, &str); 1]`

use type_hanoi::prelude::*;

assert_moves_eq!({ [("A", "C")] }, Tower<U1>);

fn main() {}
