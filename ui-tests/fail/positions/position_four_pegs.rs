//~ three pegs

use type_hanoi::prelude::*;

type Here = position![[1], [], [], []];

fn main() {
    let _ = Here::BOARD;
}
