use type_hanoi::{generic_array::GenericArray, prelude::*};

type Plates = U5;

static MOVES: GenericArray<Step, MoveCount<Plates>> = Tower::<Plates>::TABLE;

fn main() {
    for step in &MOVES {
        println!("{step}");
    }
}
