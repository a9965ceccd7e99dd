//~ at most 10

use type_hanoi::prelude::*;

fn main() {
    let _ = Route::<Start<U11>, Start<U11, U2>>::LEN;
}
