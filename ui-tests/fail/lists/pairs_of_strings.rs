//~ integers or `char`s

use type_hanoi::prelude::*;

fn main() {
    let _ = Puzzle::tower(1).unwrap().judge([("A", "C")]);
}
