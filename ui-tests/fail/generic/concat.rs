//~ the bound `Concat`

use type_hanoi::list::{Concatenated, show};

fn forgot<Lhs, Rhs>() {
    show::<Concatenated<Lhs, Rhs>>();
}

fn main() {}
