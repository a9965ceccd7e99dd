//~ at most 12

use type_hanoi::prelude::*;

struct KeepLast;

impl<Acc, Item> Combine<Acc, Item> for KeepLast {
    type Output = Item;
}

fn main() {
    let _ = Folded::<MoveTower<U13>, KeepLast, ()>::STEP;
}
