//~ `Join`
//~ (more than one error)
//~ (quotes the list)

use type_hanoi::prelude::*;

fn forgot<Item>() {
    let _ = Joined::<Cons<Item, Nil>, Move<U1, U0, U1>>::LEN;
}

fn main() {}
