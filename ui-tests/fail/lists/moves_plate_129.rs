//~ plate 129
//~ 1 to 128

use type_hanoi::prelude::*;

type Mine = moves![(129, 0 => 2)];

fn main() {
    let _ = Mine::LEN;
}
