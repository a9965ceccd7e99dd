//~ the bound `Play`
//~ (quotes the list)

use type_hanoi::prelude::*;

fn forgot<N: Solve + Height>() {
    let _ = Played::<Start<N>, MoveTower<N>>::BOARD;
}

fn main() {}
