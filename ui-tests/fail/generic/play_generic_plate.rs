//~ the bound `Play`

use type_hanoi::prelude::*;

fn forgot<Plate: Unsigned>() {
    let _ = Played::<Start<U1>, Move<Plate, U0, U1>>::BOARD;
}

fn main() {}
