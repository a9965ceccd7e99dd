use type_hanoi::prelude::*;

type Plates = U5;

// Whole towers are the worst case: both candidate routes are as long as they get.
fn main() {
    print!("{}", Route::<Start<Plates>, Start<Plates, U2>>::STEPS);
}
