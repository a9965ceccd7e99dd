//! Every name and macro of this crate's root, with typenum's `U0` to `U64` and `Unsigned`.
//!
//! ```
//! use type_hanoi::prelude::*;
//!
//! assert_eq!(MoveTower::<U5>::LEN, MoveCount::<U5>::U128);
//! ```

#[doc(no_inline)]
pub use crate::{
    Apply, AsHop, At, Board, Combine, Cons, Filter, Filtered, Fold, Folded, Height, Hop, Hops,
    IllegalMove, ItemAt, Join, JoinAll, Joined, JoinedAll, Map, Mapped, Move, MoveAt, MoveCount,
    MoveTower, Nil, Nth, Peek, PegNames, Place, Play, Played, Position, Puzzle, PuzzleError, Reach,
    Reflect, Reverse, Reversed, Route, Rules, Sequence, SolutionFor, Solve, Spare, SparePeg, Start,
    Step, Steps, Table, Top, Tower, Verdict, Walk, WideHop, adopt, assert_legal, assert_moves_eq,
    assert_shortest, assert_solves, fewest_moves, list, moves, position, show, solve,
};

#[doc(no_inline)]
pub use typenum::{
    U0, U1, U2, U3, U4, U5, U6, U7, U8, U9, U10, U11, U12, U13, U14, U15, U16, U17, U18, U19, U20,
    U21, U22, U23, U24, U25, U26, U27, U28, U29, U30, U31, U32, U33, U34, U35, U36, U37, U38, U39,
    U40, U41, U42, U43, U44, U45, U46, U47, U48, U49, U50, U51, U52, U53, U54, U55, U56, U57, U58,
    U59, U60, U61, U62, U63, U64, Unsigned,
};
