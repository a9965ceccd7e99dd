//~ another plate is on top

use type_hanoi::prelude::*;

type Mine = moves![(1, 0 => 1), (3, 0 => 2)];

fn main() {
    let _ = Played::<Start<U3>, Mine>::BOARD;
}
