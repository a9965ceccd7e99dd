//~ `Nil`

use type_hanoi::prelude::*;

fn main() {
    let _ = Joined::<Cons<Move<U1, U0, U1>, ()>, Nil>::LEN;
}
