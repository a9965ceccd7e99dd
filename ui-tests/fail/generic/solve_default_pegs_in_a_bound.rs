//~ spell the pegs out twice: `MoveTower<N, U0, U2, U1>`, and `N: Solve<U0, U2, U1>`
//~ (more than one error)

use type_hanoi::prelude::*;

fn forgot<N: Solve, Op>()
where
    MoveTower<N>: Fold<Op, U0>,
{
}

fn main() {}
