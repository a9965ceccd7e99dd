//~ peg 8
//~ 0 to 7

use type_hanoi::prelude::*;

type Mine = moves![(1, 0 => 8)];

fn main() {
    let _ = Mine::LEN;
}
