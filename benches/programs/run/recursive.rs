mod checksum;

use type_hanoi::prelude::*;

type Plates = U5;

fn carry(sum: u64, plate: u8, from: u8, to: u8, rem: u8) -> u64 {
    if plate == 0 {
        return sum;
    }
    let sum = carry(sum, plate - 1, from, rem, to);
    carry(checksum::mix(sum, Step { plate, from, to }), plate - 1, rem, to, from)
}

fn main() {
    let [plates, from, to, rem] = std::hint::black_box([Plates::U8, 0, 2, 1]);
    println!("{}", carry(0, plates, from, to, rem));
}
