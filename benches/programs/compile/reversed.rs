use type_hanoi::prelude::*;

type Plates = U5;

fn main() {
    for step in Reversed::<MoveTower<Plates>>::STEPS.iter().rev() {
        println!("{step}");
    }
}
