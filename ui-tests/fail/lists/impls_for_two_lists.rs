//~ rustc: conflicting implementations

use type_hanoi::prelude::*;

trait Mine {}

impl Mine for MoveTower<U2> {}
impl Mine for MoveTower<U3> {}

fn main() {}
