//~ integers or `char`s

use type_hanoi::prelude::*;

assert_legal!({ [("A", "B")] }, plates = 3);

fn main() {}
