//! What the trait solver computes. Start with `move_tower.rs`, then `join.rs`, then `route/`.

mod at;
mod fold;
mod height;
mod join;
mod move_tower;
mod play;
mod position;
mod referee;
mod regroup;
mod route;
mod rules;
mod solution;
mod solve;
mod spare;
mod start;
mod tower;

pub use at::{At, MoveAt};
pub use fold::{Combine, Fold, Folded};
pub use height::{Height, MoveCount};
pub use join::{Join, Joined};
pub use play::{Play, Played};
pub use position::{WrittenPosition, check_position};
pub use route::{Reach, Route};
pub use solution::SolutionFor;
pub use solve::{MoveTower, Solve};
pub use spare::{Spare, SparePeg};
pub use start::Start;
pub use tower::Tower;

crate::guards::promise!(GivesList: crate::reflect::Sequence + typenum::Len);
