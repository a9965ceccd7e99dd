use type_hanoi::prelude::*;

type Plates = U5;

#[unsafe(no_mangle)]
extern "C" fn walk(take: extern "C" fn(u8, u8, u8)) {
    for step in std::hint::black_box(Tower::<Plates>::STEPS) {
        take(step.plate, step.from, step.to);
    }
}

pub fn main() {}
