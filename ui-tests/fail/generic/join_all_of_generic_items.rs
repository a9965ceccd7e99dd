//~ the bound `JoinAll`
//~ `list![A, B]: JoinAll`

use type_hanoi::prelude::*;

fn forgot<A, B>() {
    show::<JoinedAll<list![A, B]>>();
}

fn main() {}
