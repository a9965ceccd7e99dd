//~ a list
//~ `MoveTower`

use type_hanoi::prelude::*;

fn main() {
    show::<JoinedAll<Tower<U3>>>();
}
