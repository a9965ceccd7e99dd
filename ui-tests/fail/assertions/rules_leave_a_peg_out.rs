//~ peg 1 out of reach

use type_hanoi::game::Rules;
use type_hanoi::prelude::*;

assert_solves!(MoveTower<U1>, plates = 1, rules = Rules::Only(&[(0, 2), (2, 0)]));

fn main() {}
