//~ move 2 is illegal
//~ plate-2, (0 => 2)
//~ not allowed

use type_hanoi::game::Rules;
use type_hanoi::prelude::*;

assert_solves!(MoveTower<U2>, rules = Rules::Cyclic, plates = 2);

fn main() {}
