//~ the bound `SolutionFor`

use type_hanoi::prelude::*;

fn needs<T: SolutionFor<U3>>() {}

fn forgot<S: Sequence>() {
    needs::<S>();
}

fn main() {}
