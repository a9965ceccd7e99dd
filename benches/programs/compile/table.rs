use type_hanoi::generic_array::GenericArray;
use type_hanoi::prelude::*;

type Plates = U5;

static MOVES: GenericArray<Step, MoveCount<Plates>> = Tower::<Plates>::TABLE;

fn main() {
    for step in &MOVES {
        println!("{step}");
    }
}
