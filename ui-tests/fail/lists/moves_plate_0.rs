//~ plate 0
//~ 1 to 128

use type_hanoi::prelude::*;

type Mine = moves![(0, 0 => 2)];

fn main() {
    let _ = Mine::LEN;
}
