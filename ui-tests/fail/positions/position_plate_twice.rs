//~ plate 1 appears twice

use type_hanoi::prelude::*;

type Here = position![[1], [], [1]];

fn main() {
    let _ = Here::BOARD;
}
