//~ too long
//~ 4,096

use type_hanoi::{list::show, prelude::*};

type Longest = MoveTower<U12>;

fn main() {
    show::<Joined<Longest, Longest>>();
}
