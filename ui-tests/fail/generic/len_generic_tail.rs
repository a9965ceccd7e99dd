//~ rustc: `Len`

use type_hanoi::prelude::*;
use type_hanoi::typenum::{Len, Length};

fn forgot<Tail: Len>() {
    let _ = Length::<Cons<u8, Tail>>::U8;
}

fn main() {}
