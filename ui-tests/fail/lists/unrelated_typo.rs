//~ rustc: cannot find value `x`

use type_hanoi::prelude::*;

fn main() {
    let _ = (MoveTower::<U3>::LEN, x % 2);
}
