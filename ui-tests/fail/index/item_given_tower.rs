//~ list
//~ MoveTower

use type_hanoi::prelude::*;

fn main() {
    show::<ItemAt<Tower<U3>, U0>>();
}
