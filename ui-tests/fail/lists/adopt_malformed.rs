//~ TheirCons, TheirNil

use type_hanoi::list::adopt;

adopt!(Cons, Nil);

fn main() {}
