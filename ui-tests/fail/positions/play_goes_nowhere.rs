//~ it goes nowhere

use type_hanoi::prelude::*;

type Mine = moves![(1, 0 => 1), (2, 0 => 0)];

fn main() {
    let _ = Played::<Start<U3>, Mine>::BOARD;
}
