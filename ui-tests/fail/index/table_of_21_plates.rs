//~ at most 20

use type_hanoi::prelude::*;

fn main() {
    let _ = Tower::<U21>::TABLE;
}
