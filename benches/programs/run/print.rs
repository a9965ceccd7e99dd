use type_hanoi::prelude::*;

type Plates = U5;

fn main() {
    print!("{}", std::hint::black_box(Tower::<Plates>::STEPS));
}
