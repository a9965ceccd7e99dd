//~ unsigned
//~ `U3`

use type_hanoi::prelude::*;
use typenum::P3;

fn count<N: Height>() {}

fn main() {
    count::<P3>();
}
