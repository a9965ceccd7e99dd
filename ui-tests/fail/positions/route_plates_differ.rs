//~ same number of plates

use type_hanoi::prelude::*;

fn main() {
    let _ = Route::<Start<U3>, Start<U4, U2>>::LEN;
}
