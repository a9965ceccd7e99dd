//~ not solved
//~ peg 0: [3], peg 1: [], peg 2: [2, 1]

use type_hanoi::prelude::*;

fn main() {
    assert_solves!(MoveTower<U2>, plates = 3);
}
