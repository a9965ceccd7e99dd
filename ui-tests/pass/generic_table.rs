//! Apart from `generic_callers.rs`, as generic-array overflows on the next trait solver.

use type_hanoi::prelude::*;

fn table<N>() -> usize
where
    Tower<N, U0, U2, U1>: Table,
{
    Tower::<N>::TABLE.len()
}

fn main() {
    assert_eq!(table::<U4>(), 15);
}
