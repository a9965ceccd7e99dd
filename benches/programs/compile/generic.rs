use type_hanoi::prelude::*;

type Plates = U5;

fn show<S: Sequence>() {
    print!("{}", S::STEPS);
}

fn main() {
    show::<MoveTower<Plates>>();
}
