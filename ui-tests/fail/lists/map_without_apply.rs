//~ `Apply` on `Mirror`
//~ (quotes the list)

use type_hanoi::list::Mapped;
use type_hanoi::prelude::*;

struct Mirror;

fn main() {
    let _ = Mapped::<MoveTower<U3>, Mirror>::LEN;
}
