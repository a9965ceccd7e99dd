//~ needs a list
//~ `MoveTower`

use type_hanoi::prelude::*;

fn run<S: SolutionFor<U3>>() {}

fn main() {
    run::<Tower<U3>>();
}
