//~ SEALED

use type_hanoi::prelude::*;

struct Mine;

impl Sequence for Mine {
    const STEPS: Steps = Nil::STEPS;
}

fn main() {}
