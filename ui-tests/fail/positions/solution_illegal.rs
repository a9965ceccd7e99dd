//~ plate 2 on plate 1
//~ (quotes the list)

use type_hanoi::prelude::*;

fn run<S: SolutionFor<U3>>() {}

fn main() {
    run::<moves![(1, 0 => 1), (2, 0 => 1)]>();
}
