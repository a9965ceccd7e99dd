//~ the bound `Join`

use type_hanoi::prelude::*;

fn forgot<N: Solve>() {
    let _ = Joined::<MoveTower<N>, Nil>::LEN;
}

fn main() {}
