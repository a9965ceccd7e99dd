mod pairs;

use std::hint::black_box;

use type_hanoi::prelude::*;

type Plates = U5;

fn main() -> Result<(), PuzzleError> {
    let answer = pairs::answer(Plates::U8);
    for _ in 0..pairs::rounds(Plates::U8) {
        let verdict = black_box(Puzzle::tower(Plates::U8)?).judge(black_box(&answer));
        println!("{} {}", verdict.is_solved(), verdict.moves());
    }
    Ok(())
}
