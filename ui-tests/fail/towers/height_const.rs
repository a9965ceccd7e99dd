//~ unsigned
//~ `U3`

use type_hanoi::prelude::*;
use typenum::Const;

fn main() {
    let _ = MoveTower::<Const<3>>::LEN;
}
