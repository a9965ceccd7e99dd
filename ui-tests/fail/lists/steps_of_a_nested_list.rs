//~ not a list of moves
//~ `JoinedAll` flattens
//~ (quotes the list)

use type_hanoi::prelude::*;

fn main() {
    let _ = JoinedAll::<list![Move<U1, U0, U1>, list![Nil]]>::STEPS;
}
