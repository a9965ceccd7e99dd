//~ the item `Lift<0, 1>`
//~ `AsHop`

use type_hanoi::{list::adopt, prelude::*};

struct Link<Head, Tail>(Head, Tail);
struct Lift<const FROM: u8, const TO: u8>;

adopt!(Adopt, Ours: Link, ());

assert_solves!(Ours<Link<Lift<0, 1>, Link<Lift<1, 2>, ()>>>, plates = 1);

fn main() {}
