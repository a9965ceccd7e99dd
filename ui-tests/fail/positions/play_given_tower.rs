//~ a list
//~ `MoveTower`

use type_hanoi::prelude::*;

fn main() {
    let _ = Played::<Start<U3>, Tower<U3>>::BOARD;
}
