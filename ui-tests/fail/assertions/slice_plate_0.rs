//~ move 1 is illegal
//~ plate 0
//~ 1 to 128

use type_hanoi::prelude::*;

assert_legal!({ Steps::from_slice(&[Step { plate: 0, from: 0, to: 1 }]) }, plates = 1);

fn main() {}
