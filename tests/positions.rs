//! `Start`, `position!`, `Played` and `SolutionFor` on legal input. `judges.rs` has the illegal.

mod support;

use support::assert_same_type;
use support::oracle::{Stacks, recursion};
use type_hanoi::prelude::*;

#[test]
fn a_position_s_board() {
    assert_eq!(Start::<U0>::BOARD, Stacks::tower(0, 0, 3).board());
    assert_eq!(Start::<U5, U1>::BOARD, Stacks::tower(5, 1, 3).board());
    assert_eq!(Start::<U64, U2>::BOARD, Stacks::tower(64, 2, 3).board());
    assert_eq!(<position![[3], [], [2, 1]]>::BOARD, Stacks::placing(&[2, 2, 0], 3).board());
}

#[test]
fn a_long_list_on_the_tallest_position() {
    let expected = Stacks::tower(64, 0, 3).play_all(&recursion(12, [0, 2, 1])).unwrap();
    assert_eq!(Played::<Start<U64>, MoveTower<U12>>::BOARD, expected.board());
}

assert_same_type!(Start<U3, U1>, position![[], [3, 2, 1,], [],]);
assert_same_type!(Start<U0, U2>, position![[], [], []]);
assert_same_type!(Played<Start<U3>, Nil>, Start<U3>);
assert_same_type!(Played<Start<U3>, Move<U1, U0, U2>>, position![[3, 2], [], [1]]);
assert_same_type!(Played<Start<U6, U2>, MoveTower<U6, U2, U1>>, Start<U6, U1>);
assert_same_type!(
    Start<U64>,
    position![
        [
            64, 63, 62, 61, 60, 59, 58, 57, 56, 55, 54, 53, 52, 51, 50, 49, 48, 47, 46, 45, 44, 43,
            42, 41, 40, 39, 38, 37, 36, 35, 34, 33, 32, 31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21,
            20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1
        ],
        [],
        []
    ]
);

/// Compiles only if the solver proves the bound.
pub const fn solves<List: SolutionFor<N, From, To>, N, From, To>() {}

const _: () = solves::<Nil, U0, U0, U2>();
const _: () = solves::<MoveTower<U4, U2, U1>, U4, U2, U1>();
const _: () = solves::<MoveTower<U3, U1, U0>, U3, U1, U0>();
const _: () = solves::<MoveTower<U10>, U10, U0, U2>();
