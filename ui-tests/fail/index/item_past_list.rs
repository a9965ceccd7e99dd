//~ index
//~ from 0 to the number of items

use type_hanoi::prelude::*;

fn main() {
    show::<ItemAt<list![u8, char], U2>>();
}
