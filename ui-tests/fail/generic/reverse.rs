//~ the bound `Reverse`

use type_hanoi::list::Reversed;
use type_hanoi::prelude::*;

fn forgot<List: Sequence>() {
    let _ = Reversed::<List>::LEN;
}

fn main() {}
