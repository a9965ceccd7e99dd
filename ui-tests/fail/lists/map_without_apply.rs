//~ `Apply` on `Mirror`
//~ the item `Move<

use type_hanoi::list::Mapped;
use type_hanoi::prelude::*;

struct Mirror;

fn main() {
    let _ = Mapped::<MoveTower<U3>, Mirror>::LEN;
}
