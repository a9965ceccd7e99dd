//~ needs a list
//~ `MoveTower`

use type_hanoi::list::Mapped;
use type_hanoi::prelude::*;

fn main() {
    let _ = Mapped::<Tower<U3>, ()>::LEN;
}
