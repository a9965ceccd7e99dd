//~ `Count` can't combine the item `Move<
//~ (quotes the list)

use type_hanoi::prelude::*;

struct Count;

fn main() {
    let _ = Folded::<MoveTower<U1>, Count, U0>::U8;
}
