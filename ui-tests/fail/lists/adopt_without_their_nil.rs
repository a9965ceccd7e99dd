//~ a list is needed here
//~ `adopt!`

use type_hanoi::{list::adopt, prelude::*};

struct Link<Head, Tail>(Head, Tail);
struct End;

adopt!(Adopt, Ours: Link, End);

fn main() {
    let _ = Ours::<Link<u8, Nil>>::LEN;
}
