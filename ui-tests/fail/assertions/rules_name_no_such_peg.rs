//~ peg 3
//~ 0 to 2

use type_hanoi::game::Rules;
use type_hanoi::prelude::*;

assert_legal!(Nil, plates = 1, rules = Rules::Only(&[(0, 1), (1, 2), (2, 0), (2, 3)]));

fn main() {}
