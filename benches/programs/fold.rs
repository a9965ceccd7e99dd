use type_hanoi::prelude::*;

type Plates = U5;

fn main() {
    let steps = std::hint::black_box(Tower::<Plates>::STEPS);
    let checksum = steps.iter().fold(0_u64, |sum, step| {
        let code = u64::from(step.plate) + (u64::from(step.from) << 8) + (u64::from(step.to) << 16);
        sum.wrapping_mul(31).wrapping_add(code)
    });
    println!("{checksum}");
}
