//~ peg 'A' is not an integer
//~ 0 to 7

use type_hanoi::prelude::*;

type Mine = moves![(1, 'A' => 'B'), (2, "A" => 2.5)];

fn main() {
    let _ = Mine::LEN;
}
