//~ the bound `Join`

use type_hanoi::{list::show, prelude::*};

fn forgot<Lhs, Rhs>() {
    show::<Joined<Lhs, Rhs>>();
}

fn main() {}
