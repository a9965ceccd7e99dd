//~ two sequences

use type_hanoi::prelude::*;

assert_moves_eq!(Nil);

fn main() {}
