//~ `u128`

use type_hanoi::game::{Rules, assert_shortest};
use type_hanoi::prelude::*;

assert_shortest!(Nil, plates = 81, rules = Rules::Adjacent);

fn main() {}
