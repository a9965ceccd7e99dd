//~ `Sequence`

use type_hanoi::prelude::*;

fn forgot<Tail: Sequence>() {
    let _ = Cons::<Move<U1, U0, U1>, Tail>::LEN;
}

fn main() {}
