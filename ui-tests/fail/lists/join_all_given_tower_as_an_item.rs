//~ the item `__Tower<
//~ a list
//~ `MoveTower`

use type_hanoi::prelude::*;

fn main() {
    show::<JoinedAll<list![list![u8], Tower<U3>]>>();
}
