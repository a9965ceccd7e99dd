//~ no such peg
//~ 0 to 2

use type_hanoi::prelude::*;

type Mine = moves![(1, 0 => 1), (2, 0 => 3)];

fn main() {
    let _ = Played::<Start<U3>, Mine>::BOARD;
}
