//~ needs a list
//~ `MoveTower`

use type_hanoi::list::Reversed;
use type_hanoi::prelude::*;

fn main() {
    let _ = Reversed::<Tower<U3>>::LEN;
}
