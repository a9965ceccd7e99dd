use type_hanoi::{list::Concatenated, prelude::*, typenum::Sub1};

type Plates = U5;

type Away = MoveTower<Sub1<Plates>, U0, U1>;
type Back = MoveTower<Sub1<Plates>, U1, U2>;

fn main() {
    print!("{}", Concatenated::<Away, Cons<Move<Plates, U0, U2>, Back>>::STEPS);
}
