//~ (plate, from => to)

use type_hanoi::prelude::*;

type Mine = moves![(1, 0, 2)];

fn main() {
    let _ = Mine::LEN;
}
