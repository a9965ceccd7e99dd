use type_hanoi::prelude::*;

type Plates = U5;

assert_solves!(MoveTower<Plates>, plates = Plates::U8);

fn main() {
    print!("{}", MoveTower::<Plates>::STEPS);
}
