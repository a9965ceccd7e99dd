//~ `True`
//~ `False`
//~ the item `Move<

use type_hanoi::list::{Apply, Filtered};
use type_hanoi::prelude::*;

struct One;

impl<Item> Apply<Item> for One {
    type Output = U1;
}

fn main() {
    let _ = Filtered::<MoveTower<U3>, One>::LEN;
}
