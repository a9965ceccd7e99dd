use type_hanoi::prelude::*;

type Plates = U5;

fn print<S: Sequence>() {
    print!("{}", S::STEPS);
}

fn main() {
    print::<MoveTower<Plates>>();
}
