use type_hanoi::{list::show, prelude::*};

type Plates = U5;

fn main() {
    print!("{}", show::<MoveTower<Plates>>());
}
