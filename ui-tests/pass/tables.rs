//! Apart from the other cases, as on the next trait solver generic-array needs a `recursion_limit`.

use type_hanoi::{generic_array::GenericArray, prelude::*};

static TALLEST: GenericArray<Step, MoveCount<U20>> = Tower::<U20>::TABLE;

type Longest = Joined<MoveTower<U12>, Move<U13, U0, U1>>;

static LONGEST: &[Step] = Longest::TABLE.as_slice();

fn table<N>() -> usize
where
    Tower<N, U0, U2, U1>: Table,
{
    Tower::<N>::TABLE.len()
}

fn main() {
    assert_eq!(table::<U4>(), 15);
    assert_eq!(LONGEST[4095..], [Step { plate: 13, from: 0, to: 1 }]);
    assert_eq!(TALLEST[(1 << 19) - 1], Step { plate: 20, from: 0, to: 2 });
}
