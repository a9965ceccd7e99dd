//~ SEALED

use type_hanoi::prelude::*;

struct Mine;

impl Join<Mine> for Nil {
    type Output = Nil;
}

fn main() {}
