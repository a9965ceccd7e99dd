mod checksum;

use type_hanoi::prelude::*;

type Plates = U5;

fn main() {
    let mut sum = 0;
    for step in std::hint::black_box(Tower::<Plates>::STEPS) {
        sum = checksum::mix(sum, step);
    }
    println!("{sum}");
}
