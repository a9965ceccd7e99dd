//~ needs a list
//~ `MoveTower`

use type_hanoi::list::{Concatenated, show};
use type_hanoi::prelude::*;

fn main() {
    show::<Concatenated<Tower<U3>, Nil>>();
}
