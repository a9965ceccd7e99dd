//~ empty

use type_hanoi::prelude::*;

fn main() {
    let _ = Top::<Start<U3>, U1>::U8;
}
