//~ `N: Height`

use type_hanoi::prelude::*;

fn forgot<N>() {
    let _ = Tower::<N>::LEN;
}

fn main() {}
