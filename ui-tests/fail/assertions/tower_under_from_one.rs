//~ `plates = 3, from = 2`

use type_hanoi::game::{PegNames, assert_shortest};
use type_hanoi::prelude::*;

assert_shortest!(MoveTower<U3, U2, U3, U1>, start = Board::new(3, 1), names = PegNames::FromOne);

fn main() {}
