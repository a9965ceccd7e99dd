//~ the braces hold

use type_hanoi::prelude::*;

assert_legal!({ [0, 1] }, plates = 3);

fn main() {}
