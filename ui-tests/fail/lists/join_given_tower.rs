//~ a list
//~ `MoveTower`

use type_hanoi::prelude::*;

fn main() {
    let _ = Joined::<Tower<U3>, Nil>::LEN;
}
