//~ plate 'a' is not an integer

use type_hanoi::prelude::*;

type Here = position![['a'], ['b'], []];

fn main() {
    let _ = Here::BOARD;
}
