//~ the item `char`
//~ `list![Item]`

use type_hanoi::prelude::*;

fn main() {
    show::<JoinedAll<list![list![u8], char]>>();
}
