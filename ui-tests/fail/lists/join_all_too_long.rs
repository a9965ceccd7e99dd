//~ too long
//~ 4,096

use type_hanoi::prelude::*;

fn main() {
    show::<JoinedAll<list![MoveTower<U12>, list![u8, char]]>>();
}
