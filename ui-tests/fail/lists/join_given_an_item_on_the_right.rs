//~ needs a list
//~ `list![Item]`

use type_hanoi::{list::show, prelude::*};

fn main() {
    show::<Joined<list![U1], U2>>();
}
