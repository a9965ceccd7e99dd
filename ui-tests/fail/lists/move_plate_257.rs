//~ plate 257
//~ 1 to 128

use type_hanoi::prelude::*;
use typenum::U257;

const _: Steps = Cons::<Move<U257, U0, U2>, Nil>::STEPS;

fn main() {}
