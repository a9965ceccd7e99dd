//~ must differ

use type_hanoi::prelude::*;

const _: u128 = Tower::<U0, U0, U1, U0>::LEN;

fn main() {}
