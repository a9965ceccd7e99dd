//~ the item `Link<u8, End>`
//~ `adopt!`

use type_hanoi::prelude::*;

struct Link<Head, Tail>(Head, Tail);
struct End;

fn main() {
    show::<JoinedAll<list![Link<u8, End>]>>();
}
