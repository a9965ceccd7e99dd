//~ another plate is on top
//~ (quotes the list)

use type_hanoi::prelude::*;

fn play<Here: Play<M>, M>() {}

fn main() {
    play::<Start<U2>, Move<U2, U0, U1>>();
}
