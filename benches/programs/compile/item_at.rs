use type_hanoi::prelude::*;
use type_hanoi::typenum::Sub1;

type Plates = U5;

// The last item: its index has as many bits as there are plates.
type Index = Sub1<MoveCount<Plates>>;

fn main() {
    println!("{}", ItemAt::<MoveTower<Plates>, Index>::STEP);
}
