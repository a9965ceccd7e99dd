//~ plate 2 lies on plate 1

use type_hanoi::prelude::*;

type Here = position![[1, 2], [], []];

fn main() {
    let _ = Here::BOARD;
}
