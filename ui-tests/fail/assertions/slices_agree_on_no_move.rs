//~ peg 200
//~ 0 to 7

use type_hanoi::prelude::*;

const WRONG: Steps = Steps::from_slice(&[Step { plate: 1, from: 0, to: 200 }]);

assert_moves_eq!({ WRONG }, { WRONG });

fn main() {}
