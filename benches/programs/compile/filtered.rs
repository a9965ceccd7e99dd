use type_hanoi::prelude::*;
use type_hanoi::typenum::{IsLessOrEqual, LeEq};

type Plates = U5;

// It keeps every move, which is the most work.
struct InTheTower;

impl<Plate: IsLessOrEqual<Plates>, From, To> Apply<Move<Plate, From, To>> for InTheTower {
    type Output = LeEq<Plate, Plates>;
}

fn main() {
    print!("{}", Filtered::<MoveTower<Plates>, InTheTower>::STEPS);
}
