//! What `Join`, `JoinAll` and `Play` take: a list, or one move.

use super::cons::{Cons, Nil};

/// A list as it is, and one move as a list of one. The impl for a move is in `moves/mod.rs`.
// When a side of a `Join` is at fault, rustc may take its words from here. They are the same as
// `Join`'s, so that two bad sides are one error.
#[diagnostic::on_unimplemented(
    message = "`Joined` needs a list or one `Move` on each side, or in generic code the bound `Join`",
    note = "`adopt!` turns another crate's list into one of ours",
    note = "write any other single item as `list![Item]`; the two sides may have 4,096 items in all",
    note = "for a generic side, add `Lhs: Join<Rhs>`; to read the result as moves, name it by a new parameter: `Lhs: Join<Rhs, Output = R>, R: Sequence`",
    note = "if a bound names `MoveTower<N>`, spell the pegs out twice: `MoveTower<N, U0, U2, U1>`, and `N: Solve<U0, U2, U1>`",
    note = "a `Tower` is not written out: `MoveTower` is the same moves as a list"
)]
pub trait AsList {
    type List;
}

impl AsList for Nil {
    type List = Self;
}

impl<Head, Tail> AsList for Cons<Head, Tail> {
    type List = Self;
}
