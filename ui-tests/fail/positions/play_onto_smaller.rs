//~ it would lie on a smaller plate
//~ plate 2 on plate 1

use type_hanoi::prelude::*;

type Mine = moves![(1, 0 => 1), (2, 0 => 1)];

fn main() {
    let _ = Played::<Start<U3>, Mine>::BOARD;
}
