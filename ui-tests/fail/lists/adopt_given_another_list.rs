//~ `adopt!`

use type_hanoi::list::adopt;
use type_hanoi::prelude::*;

type Pair<Head, Tail> = (Head, Tail);

adopt!(Adopt, Ours: Pair, ());

fn main() {
    let _ = Ours::<(u8, u8)>::LEN;
}
