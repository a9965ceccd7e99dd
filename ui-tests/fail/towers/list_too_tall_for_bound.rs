//~ at most 12
//~ `Tower`

use type_hanoi::prelude::*;

fn list<N: Solve>() {}

fn main() {
    list::<U13>();
}
