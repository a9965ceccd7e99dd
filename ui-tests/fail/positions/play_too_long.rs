//~ too long
//~ 4,096

use type_hanoi::prelude::*;

type Long = Cons<Move<U1, U0, U1>, Cons<Move<U1, U1, U0>, MoveTower<U12>>>;

fn main() {
    let _ = Played::<Start<U12>, Long>::BOARD;
}
