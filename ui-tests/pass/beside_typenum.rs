//! No name clashes with typenum's.

use type_hanoi::{prelude::*, typenum::*};

fn main() {
    assert_eq!(Sum::<Length<MoveTower<U3>>, MoveCount<U2>>::U8, 10);
}
