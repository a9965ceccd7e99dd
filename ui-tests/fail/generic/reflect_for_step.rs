//~ `Reflect` to read its `STEP`

use type_hanoi::prelude::*;

fn first<List: Nth<U0>>() -> Step {
    ItemAt::<List, U0>::STEP
}

fn main() {}
