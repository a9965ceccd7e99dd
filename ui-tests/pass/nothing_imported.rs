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

fn main() {}
