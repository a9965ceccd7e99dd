//~ move 1 is illegal
//~ no such peg
//~ peg 200

use type_hanoi::prelude::*;

assert_legal!({ Steps::from_slice(&[Step { plate: 1, from: 0, to: 200 }]) }, plates = 1);

fn main() {}
