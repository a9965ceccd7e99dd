//~ unsigned

use type_hanoi::prelude::*;
use typenum::{B0, B1, UInt, UTerm};

type Three = UInt<UInt<UInt<UTerm, B0>, B1>, B1>;

fn main() {
    let _ = MoveAt::<Tower<U3>, Three>::STEP;
}
