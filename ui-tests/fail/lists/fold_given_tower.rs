//~ need a list
//~ `MoveTower`

use type_hanoi::prelude::*;

struct Count;

fn main() {
    let _ = Folded::<Tower<U3>, Count, U0>::U8;
}
