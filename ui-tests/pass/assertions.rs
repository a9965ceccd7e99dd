use type_hanoi::game::{AsHop, Hop, PegNames, Rules, assert_shortest};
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
assert_moves_eq!({ Ok(STEPS) }, { Steps::from_slice(&ONE) });
assert_legal!({ STEPS }, start = Board::after(3, 0, 2, 1, 6));
assert_shortest!({ STEPS }, goal = Start::<U3, U2>::BOARD, start = Board::after(3, 0, 2, 1, 6));
assert_shortest!(Nil, start = Start::<U3, U2>::BOARD, goal = Board::new(3, 2));
assert_shortest!({ STEPS }, start = position![[1], [], [2]], goal = position![[], [], [2, 1]]);

// So do arrays and slices, of any of four kinds of item.
const HOPS: &[Hop] = &[Hop { plate: None, from: 0, to: 2 }];
assert_moves_eq!({ ONE }, { &ONE });
assert_moves_eq!({ HOPS }, MoveTower<U1>);
assert_solves!({ [(0, 1), (1, 2),] }, plates = 1);
assert_solves!({ &[(1, 0, 2)] }, plates = 1, names = PegNames::Letters);
assert_solves!({ [(0_usize, 2)] }, plates = 1);
assert_solves!({ &[(1_u32, 'A', 'C')] }, plates = 1, names = PegNames::Letters);
assert_moves_eq!({ [('A', 'C')] }, { [(1_u64, 0_i8, 2)].as_slice() });
assert_solves!({ [] }, plates = 0);
assert_legal!({ &[] }, plates = 3);

// A move type of the user's, with or without a plate.
struct Lift<const PLATE: u8, const FROM: u8, const TO: u8>;

impl<const PLATE: u8, const FROM: u8, const TO: u8> AsHop for Lift<PLATE, FROM, TO> {
    const HOP: Hop = Hop { plate: if PLATE == 0 { None } else { Some(PLATE) }, from: FROM, to: TO };
}

type Unplated = Cons<Lift<0, 8, 1>, Nil>;
type Mixed = Joined<Cons<Lift<1, 0, 1>, Nil>, moves![(1, 1 => 2)]>;

assert_shortest!(Unplated, plates = 1, from = 8, to = 1, pegs = 8, names = PegNames::FromOne);
assert_moves_eq!(Unplated, { [(8, 1)] });
assert_legal!(
    { [Step { plate: 1, from: 1, to: 8 }] },
    plates = 1,
    pegs = 8,
    names = PegNames::FromOne
);
assert_shortest!(Tower<U64, U1, U3, U2>, plates = 64, names = PegNames::FromOne);

assert_shortest!(Cons<(U1, U3), Nil>, plates = 1, names = PegNames::FromOne);

fn count<Item: AsHop>() -> u128 {
    Cons::<Item, Nil>::LEN
}

fn main() {
    assert_eq!([Unplated::LEN, count::<Lift<0, 200, 0>>()], [1, 1]);
    assert_eq!(Mixed::STEPS.to_string(), "plate-1, (0 => 1)\nplate-1, (1 => 2)\n");
    assert_eq!(MoveAt::<Mixed, U0>::STEP, Step { plate: 1, from: 0, to: 1 });
    assert_solves!(Nil, plates = 0);
}
