//! The prelude and the root gain no names, so a user's own don't become ambiguous.

use mine::*;
use type_hanoi::{prelude::*, *};

mod mine {
    pub struct Apply;
    pub struct Map;
    pub struct Filter;
    pub struct Reverse;
    pub struct Rules;
    pub struct Top;
    pub struct Place;
    pub struct Puzzle;
    pub struct Verdict;
    pub struct Hop;
    pub struct AsHop;
    pub struct PegNames;
    pub fn show() {}

    macro_rules! assert_shortest {
        ($length:expr) => {
            assert_eq!($length, 7)
        };
    }
    pub(crate) use {assert_shortest, assert_shortest as adopt};
}

macro_rules! list {
    ($number:literal) => {
        $number + 1
    };
}

fn main() {
    assert_eq!(list![1], 2);
    let _ = (Apply, Map, Filter, Reverse, Rules, Top, Place);
    let _ = (Puzzle, Verdict, Hop, AsHop, PegNames, show);
    assert_shortest!(MoveTower::<U3>::LEN);
    adopt!(game::fewest_moves(3, 0, 2, 3, game::Rules::Classic).unwrap());
}
