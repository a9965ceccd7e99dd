//~ Cons<u8, ()>`, or

use type_hanoi::prelude::*;

fn main() {
    show::<JoinedAll<list![Nil, Cons<u8, ()>]>>();
}
