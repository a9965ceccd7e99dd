use std::ops::Sub;

use type_hanoi::prelude::*;
use type_hanoi::typenum::Diff;

type Plates = U5;

struct Mirror;

impl<Plate, From, To> Apply<Move<Plate, From, To>> for Mirror
where
    U2: Sub<From> + Sub<To>,
{
    type Output = Move<Plate, Diff<U2, From>, Diff<U2, To>>;
}

fn main() {
    print!("{}", Mapped::<MoveTower<Plates, U2, U0>, Mirror>::STEPS);
}
