//~ plate 257
//~ 1 to 64

use type_hanoi::prelude::*;

type Here = position![[257], [], []];

fn main() {
    let _ = Here::BOARD;
}
