//! Each way for a long list to get into debug info. The tests watch the size of its binary.

use type_hanoi::prelude::*;

#[derive(Debug, Default)]
struct Holder {
    _moves: MoveTower<U10, U1, U0>,
}

fn print<S: Sequence>() {
    print!("{}", S::STEPS);
}

fn main() {
    print::<MoveTower<U10>>();
    println!("{} {:?}", show::<MoveTower<U10>>(), Holder::default());
}
