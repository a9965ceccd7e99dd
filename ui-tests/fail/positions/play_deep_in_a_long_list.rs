//~ plate 10 on plate 1

use type_hanoi::prelude::*;

fn main() {
    let _ = Played::<Start<U10>, Joined<MoveTower<U9>, Move<U10, U0, U2>>>::BOARD;
}
