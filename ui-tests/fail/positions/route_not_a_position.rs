//~ not a position

use type_hanoi::prelude::*;

fn main() {
    let _ = Route::<Start<U0>, Nil>::LEN;
}
