//~ needs a list
//~ `Cons<Item, Nil>`

use type_hanoi::list::{Concatenated, show};
use type_hanoi::prelude::*;

fn main() {
    show::<Concatenated<Cons<U1, Nil>, U2>>();
}
