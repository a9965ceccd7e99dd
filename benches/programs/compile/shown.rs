use type_hanoi::prelude::*;

type Plates = U5;

fn main() {
    print!("{}", show::<MoveTower<Plates>>());
}
