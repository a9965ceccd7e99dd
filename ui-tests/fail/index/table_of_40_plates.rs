//~ at most 20

use type_hanoi::prelude::*;
use type_hanoi::generic_array::GenericArray;

static MOVES: GenericArray<Step, MoveCount<U40>> = Tower::<U40>::TABLE;

fn main() {}
