//~ not solved
//~ (quotes the list)

use type_hanoi::prelude::*;

fn run<S: SolutionFor<U3>>() {}

fn main() {
    run::<MoveTower<U2>>();
}
