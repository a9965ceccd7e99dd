//~ move 11 differs
//~ plate-1, (1 => 2)
//~ plate-1, (2 => 0)

use type_hanoi::prelude::*;

type Mine = moves![
    (1, 0 => 1), (2, 0 => 2), (1, 1 => 2), (3, 0 => 1), (1, 2 => 0),
    (2, 2 => 1), (1, 0 => 1), (4, 0 => 2), (1, 1 => 2), (2, 1 => 0),
    (1, 1 => 2), (3, 1 => 2), (1, 0 => 1), (2, 0 => 2), (1, 1 => 2),
];

assert_moves_eq!(Mine, MoveTower<U4>);

fn main() {}
