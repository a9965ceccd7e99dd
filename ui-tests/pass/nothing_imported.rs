//! The macros work by path, through another macro, and among clashing names.

#![no_implicit_prelude]
#![allow(dead_code, non_camel_case_types)]

struct Cons;
struct Nil;
struct Result;
struct i128;

macro_rules! one_move {
    ($plate:literal, $to:expr) => {
        ::type_hanoi::moves![($plate, 0 => $to)]
    };
}

type Here = ::type_hanoi::position![[1], [], []];
type Goal = ::type_hanoi::position![[], [], [1]];

::type_hanoi::assert_moves_eq!(one_move!(1, 2), ::type_hanoi::Route<Here, Goal>);
::type_hanoi::assert_legal!(one_move!(1, 1), plates = 1);
::type_hanoi::assert_solves!(one_move!(1, 2), plates = 1);
::type_hanoi::game::assert_shortest!(
    { ::type_hanoi::solve(1, 0, 2, 1) },
    start = ::type_hanoi::Board::new(1, 0)
);

// The macro's own names for a list's parts don't hide a user's.
struct Tail<Head, Rest>(Head, Rest);
struct H1;
::type_hanoi::list::adopt!(Earlier, List: Tail, H1);
::type_hanoi::assert_solves!(List<Tail<Step, H1>>, plates = 1);
type Step = ::type_hanoi::MoveAt<one_move!(1, 2), ::type_hanoi::typenum::U0>;

::type_hanoi::assert_solves!(::type_hanoi::list![Step], plates = 1);

fn main() {}
