// A link's first definition wins, so in rustdoc the pages' links lead to each other. An image's
// path would lead nowhere, so the image is hidden, and the picture put in whole.
#![doc = include_str!("links.md")]
#![doc = "<div style='float: right; width: 36%; margin-left: 1em'>"]
#![doc = concat!(include_str!("../docs/animation.svg"), "</div>\n\n")]
#![doc = include_str!("../README.md")]
#![doc = "<style>.docblock img { display: none } .docblock svg { max-width: 100% }</style>"]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "std")]
extern crate std;

// To study the recursion, start with `move_tower.rs`. `docs/design.md` has the layout.
mod index;
mod machinery;
mod move_tower;
mod moves;
mod position;
mod solve;
mod tower;
mod values;

pub mod game;
pub mod list;
pub mod prelude;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;

#[cfg(any(doc, doctest))]
#[doc = include_str!("links.md")]
#[doc = include_str!("../docs/guide.md")]
pub mod guide {
    #[doc = include_str!("links.md")]
    #[doc = include_str!("../docs/guide-2.md")]
    pub mod page_2 {}

    #[doc = include_str!("links.md")]
    #[doc = include_str!("../docs/using.md")]
    pub mod using {}

    #[doc = include_str!("links.md")]
    #[doc = include_str!("../docs/testing.md")]
    pub mod testing {}

    #[doc = include_str!("links.md")]
    #[doc = include_str!("../docs/judge-program.md")]
    pub mod judge_program {}

    #[doc = include_str!("links.md")]
    #[doc = include_str!("../docs/performance.md")]
    #[doc = "<style>.docblock img { display: none }</style>"]
    #[doc = concat!("\n<div>\n", include_str!("../docs/compile-time.svg"), "</div>")]
    pub mod performance {}

    #[doc = include_str!("links.md")]
    #[doc = include_str!("../docs/design.md")]
    pub mod design {}
}

pub use {generic_array, typenum};

pub use game::judge::{Puzzle, Rules, Verdict, WideHop, fewest_moves};
pub use index::{At, MoveAt, Table};
pub use list::cons::{Cons, Nil};
pub use list::filter::{Filter, Filtered};
pub use list::fold::{Combine, Fold, Folded};
pub use list::join::{Join, Joined};
pub use list::join_all::{JoinAll, JoinedAll};
pub use list::map::{Apply, Map, Mapped};
pub use list::nth::{ItemAt, Nth};
pub use list::reverse::{Reverse, Reversed};
pub use list::show::show;
pub use moves::{AsHop, Hops, Move, Reflect, Sequence};
pub use position::peek::{Peek, Top};
pub use position::pegs::Position;
pub use position::play::{Play, Played};
pub use position::route::{Reach, Route};
pub use position::solution_for::SolutionFor;
pub use position::start::{Place, Start};
pub use solve::{MoveTower, Solve, solve};
pub use tower::{Height, MoveCount, Spare, SparePeg, alias::Tower};
pub use values::{Board, Hop, IllegalMove, PegNames, PuzzleError, Step, Steps, Walk};

// These two stand in many errors. With a longer path, rustc would move them out into a side file.
#[doc(hidden)]
pub use {position::pegs::Pegs as __Pegs, tower::Tower as __Tower};
