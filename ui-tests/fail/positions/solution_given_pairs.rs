//~ a list of `Move`s
//~ only the assertions take a pair of pegs

use type_hanoi::prelude::*;

fn run<S: SolutionFor<U1>>() {}

fn main() {
    run::<list![(U0, U2)]>();
}
