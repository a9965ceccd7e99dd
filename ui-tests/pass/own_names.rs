//! A name or a macro of the user's own wins over ours.

use type_hanoi::prelude::*;

struct Map;
struct Rules;

fn show() -> u128 {
    7
}

macro_rules! assert_shortest {
    ($length:expr) => {
        assert_eq!($length, show())
    };
}

macro_rules! list {
    ($number:literal) => {
        $number + 1
    };
}

fn main() {
    let _ = (Map, Rules);
    assert_eq!(list![1], 2);
    assert_shortest!(MoveTower::<U3>::LEN);
}
