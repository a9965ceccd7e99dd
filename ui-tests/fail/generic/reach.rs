//~ the bound `Reach`

use type_hanoi::prelude::*;

fn forgot<A: Position, B: Position>() {
    let _ = Route::<A, B>::LEN;
}

fn main() {}
