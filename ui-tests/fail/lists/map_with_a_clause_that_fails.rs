//~ the item `char`
//~ where-clause

use type_hanoi::list::{Apply, Mapped, show};
use type_hanoi::prelude::*;
use type_hanoi::typenum::{IsLess, Le};

struct IsSmall;

impl<N: IsLess<U3>> Apply<N> for IsSmall {
    type Output = Le<N, U3>;
}

fn main() {
    show::<Mapped<Cons<U1, Cons<char, Nil>>, IsSmall>>();
}
