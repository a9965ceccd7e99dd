mod checksum;

use type_hanoi::prelude::*;

type Plates = U5;

fn main() {
    let steps = std::hint::black_box(Tower::<Plates>::STEPS);
    println!("{}", steps.iter().fold(0, checksum::mix));
}
