use type_hanoi::prelude::*;

assert_moves_eq!(MoveTower<U12>, Tower<U12>);
assert_solves!(MoveTower<U12>, plates = 12);
assert_moves_eq!(Tower<U64>, Tower<U64, U0, U2, U1>);
assert_solves!(Tower<U64>, plates = 64);

fn main() {}
