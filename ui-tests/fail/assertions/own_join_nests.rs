//~ Nil>` is no move
//~ `JoinedAll` flattens

use type_hanoi::prelude::*;

// The right side should be the tail, and not an item.
type Prepend<Item, Rhs> = Cons<Item, Cons<Rhs, Nil>>;

assert_shortest!(Prepend<(U0, U1), list![(U1, U0)]>, plates = 1);

fn main() {}
