//~ `Joined` needs a list of moves
//~ list::Concatenated

use type_hanoi::{list::show, prelude::*};

fn main() {
    show::<Joined<Cons<U1, Nil>, Nil>>();
}
