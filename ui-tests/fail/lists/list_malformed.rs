//~ write types

use type_hanoi::{list::show, prelude::*};

fn main() {
    show::<list![1, 2]>();
}
