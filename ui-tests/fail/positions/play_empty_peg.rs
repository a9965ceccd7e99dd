//~ the peg is empty

use type_hanoi::prelude::*;

type Mine = moves![(1, 0 => 1), (2, 2 => 0)];

fn main() {
    let _ = Played::<Start<U3>, Mine>::BOARD;
}
