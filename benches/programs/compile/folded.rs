use type_hanoi::prelude::*;

type Plates = U5;

struct KeepLast;

impl<Acc, Item> Combine<Acc, Item> for KeepLast {
    type Output = Item;
}

fn main() {
    println!("{}", Folded::<MoveTower<Plates>, KeepLast, ()>::STEP);
}
