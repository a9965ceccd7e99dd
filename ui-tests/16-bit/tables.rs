//! On a 16-bit target, the tallest table fits, and the next is refused in our words.

#![no_std]

use type_hanoi::{generic_array::GenericArray, prelude::*};

#[cfg(not(too_tall))]
type Plates = U13;
#[cfg(too_tall)]
type Plates = U14;

const TABLE: GenericArray<Step, MoveCount<Plates>> = Tower::<Plates>::TABLE;
const _: () = assert!(matches!(TABLE.as_slice()[4095], Step { plate: 13, from: 0, to: 2 }));
const _: () = assert!(MoveTower::<U3>::TABLE.as_slice().len() == 7);

const fn has_table<S: Table>() {}
const _: () = has_table::<Tower<Plates>>();

assert_solves!(Tower<U64>, plates = 64);
