mod checksum;

use type_hanoi::prelude::*;

type Plates = U5;

fn main() -> Result<(), PuzzleError> {
    let [here, goal] = std::hint::black_box([Start::<Plates>::BOARD, Start::<Plates, U2>::BOARD]);
    let mut sum = 0;
    for step in here.route_to(&goal)? {
        sum = checksum::mix(sum, step);
    }
    println!("{sum}");
    Ok(())
}
