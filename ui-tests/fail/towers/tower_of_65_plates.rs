//~ 65 plates
//~ at most 64

use type_hanoi::prelude::*;
use typenum::U65;

const _: u128 = Tower::<U65>::LEN;

fn main() {}
