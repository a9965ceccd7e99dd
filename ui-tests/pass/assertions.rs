use type_hanoi::game::{Rules, assert_shortest};
use type_hanoi::prelude::*;

const PLATES: usize = 2;

assert_moves_eq!(MoveTower<U2>, moves![(1, 0 => 1), (2, 0 => 2), (1, 1 => 2),],);
assert_moves_eq!(Tower<U0>, moves![]);
assert_legal!(moves![(1, 0 => 1)], plates = 3,);
assert_legal!(moves![(1, 1 => 0)], plates = 128, from = 1);
assert_legal!(moves![(1, 0 => 7)], plates = 1, pegs = 8);
assert_solves!(MoveTower<U2>, plates = PLATES);
assert_solves!(MoveTower<U3, U1, U0>, plates = PLATES + 1, from = 1, to = 0);
assert_solves!(MoveTower<U3, U7, U4, U0>, plates = 3, from = 7, to = 4, pegs = 8);

// A detour is a solution too.
assert_solves!(moves![(1, 0 => 1), (1, 1 => 2)], plates = 1);

// Options come in any order.
assert_solves!(Nil, pegs = 4, rules = Rules::Cyclic, to = 1, plates = 0, from = 2,);
assert_shortest!(moves![(1, 2 => 0)], to = 0, rules = Rules::Cyclic, from = 2, plates = 1);

// Values go in braces, on either side.
const ONE: [Step; 1] = [Step { plate: 1, from: 0, to: 2 }];
const STEPS: Steps = Steps::from_slice(&ONE);
assert_moves_eq!({ STEPS }, MoveTower<U1>);
assert_moves_eq!(MoveTower<U1>, { Steps::from_slice(&ONE) });
assert_moves_eq!({ solve(1, 0, 2, 1) }, { STEPS },);
assert_legal!({ STEPS }, start = Board::after(3, 0, 2, 1, 6));
assert_shortest!({ STEPS }, goal = Start::<U3, U2>::BOARD, start = Board::after(3, 0, 2, 1, 6));
assert_shortest!(Nil, start = Start::<U3, U2>::BOARD);
assert_shortest!({ STEPS }, start = position![[1], [], [2]], goal = position![[], [], [2, 1]]);

fn main() {
    assert_solves!(Nil, plates = 0);
}
