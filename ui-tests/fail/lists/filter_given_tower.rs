//~ needs a list
//~ `MoveTower`

use type_hanoi::list::Filtered;
use type_hanoi::prelude::*;

fn main() {
    let _ = Filtered::<Tower<U3>, ()>::LEN;
}
