//~ the bound `Len`

use type_hanoi::prelude::*;
use typenum::Length;

fn forgot<Rem>() {
    let _ = Length::<Tower<U3, U0, U2, Rem>>::U8;
}

fn main() {}
