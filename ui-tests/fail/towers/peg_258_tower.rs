//~ peg 258
//~ 0 to 7

use type_hanoi::prelude::*;
use typenum::U258;

const _: u128 = Tower::<U3, U0, U258, U1>::LEN;

fn main() {}
