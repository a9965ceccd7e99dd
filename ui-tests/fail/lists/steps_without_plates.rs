//~ needs a plate
//~ hops()

use type_hanoi::game::{AsHop, Hop};
use type_hanoi::prelude::*;

struct Lift<const FROM: u8, const TO: u8>;

impl<const FROM: u8, const TO: u8> AsHop for Lift<FROM, TO> {
    const HOP: Hop = Hop { plate: None, from: FROM, to: TO };
}

const _: Steps = Cons::<Lift<0, 1>, Cons<Lift<1, 2>, Nil>>::STEPS;

fn main() {}
