//~ rustc: with trait `Sequence`

use type_hanoi::prelude::*;

fn needs<T: Sequence>() {}

fn forgot<S>() {
    needs::<S>();
}

fn main() {}
