//! The limits in `docs/design.md`, with no `recursion_limit`. That page says where the other forms
//! are.

use type_hanoi::prelude::*;
use type_hanoi::typenum::{Length, Sub1, U4095};

assert_moves_eq!(MoveTower<U12>, Tower<U12>);
assert_shortest!(MoveTower<U12>, plates = 12);
assert_moves_eq!(Tower<U64>, Tower<U64, U0, U2, U1>);
assert_shortest!(Tower<U64>, plates = 64);
assert_shortest!({ solve(128, 0, 2, 1) }, plates = 128);

assert_legal!(moves![(1, 7 => 0)], plates = 128, from = 7, pegs = 8);
assert_moves_eq!(moves![(128, 7 => 0)], { [(128, 7, 0)] });

/// 15 plates, from the bits of each move's number.
static PAIRS: [(usize, usize); 32_767] = {
    let (mut pairs, mut number) = ([(0, 0); 32_767], 1);
    while number <= 32_767 {
        let (from, to) = (number & (number - 1), (number | (number - 1)) + 1);
        pairs[number - 1] = (from % 3, to % 3);
        number += 1;
    }
    pairs
};

assert_shortest!({ PAIRS }, plates = 15);

struct TakeBack;

impl<Plate, From, To> Apply<Move<Plate, From, To>> for TakeBack {
    type Output = Move<Plate, To, From>;
}

assert_moves_eq!(Reversed<Mapped<MoveTower<U12>, TakeBack>>, Tower<U12, U2, U0>);

type Longest = Joined<MoveTower<U12>, Move<U13, U0, U1>>;

assert_legal!(Longest, plates = 13);

type Here = position![[10, 2], [5, 1], [9, 8, 7, 6, 4, 3]];
type There = position![[9, 8, 7, 5, 4], [3, 1], [10, 6, 2]];

assert_shortest!(Route<Here, There>, start = Here::BOARD, goal = There::BOARD);
assert_moves_eq!(Route<Start<U10>, Start<U10, U2>>, Tower<U10>);

type Tallest = position![
    [],
    [
        64, 63, 62, 61, 60, 59, 58, 57, 56, 55, 54, 53, 52, 51, 50, 49, 48, 47, 46, 45, 44, 43, 42,
        41, 40, 39, 38, 37, 36, 35, 34, 33, 32, 31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19,
        18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1
    ],
    []
];

const fn solves<List: SolutionFor<U12>>() {}
const _: () = solves::<MoveTower<U12>>();

fn main() {
    assert_eq!(Length::<Longest>::U32, 4096);
    assert_eq!(MoveAt::<Longest, U4095>::STEP, Step { plate: 13, from: 0, to: 1 });
    assert_eq!(ItemAt::<Longest, U4095>::STEP, Step { plate: 13, from: 0, to: 1 });
    assert_eq!(Longest::hops().nth(4095), Some(Hop { plate: Some(13), from: 0, to: 1 }));
    assert_eq!(Played::<Start<U64>, Longest>::BOARD.top(0), Some(14));
    assert_eq!(Top::<Played<Tallest, Move<U1, U1, U0>>, U1>::U8, 2);
    assert_eq!(Tallest::BOARD, Start::<U64, U1>::BOARD);
    assert_eq!([MoveCount::<U64>::U64, Length::<Tower<U64>>::U64], [u64::MAX; 2]);
    let last = MoveAt::<Tower<U64>, Sub1<MoveCount<U64>>>::STEP;
    assert_eq!(last, Step { plate: 1, from: 1, to: 2 });
}
