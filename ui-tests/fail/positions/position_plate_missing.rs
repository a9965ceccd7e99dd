//~ plate 2 is missing

use type_hanoi::prelude::*;

type Here = position![[3], [1], []];

fn main() {
    let _ = Here::BOARD;
}
