//~ at most 20

use type_hanoi::prelude::*;

fn main() {
    let _ = Tower::<typenum::U65>::TABLE;
}
