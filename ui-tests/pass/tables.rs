//! Apart from the other cases, as generic-array overflows on the next trait solver.

use type_hanoi::{generic_array::GenericArray, prelude::*};

static TALLEST: GenericArray<Step, MoveCount<U20>> = Tower::<U20>::TABLE;

fn table<N>() -> usize
where
    Tower<N, U0, U2, U1>: Table,
{
    Tower::<N>::TABLE.len()
}

fn main() {
    assert_eq!(table::<U4>(), 15);
    assert_eq!(TALLEST[(1 << 19) - 1], Step { plate: 20, from: 0, to: 2 });
}
