//~ a list
//~ `MoveTower`

use type_hanoi::prelude::*;

fn main() {
    let _ = Joined::<Nil, Tower<U3>>::LEN;
}
