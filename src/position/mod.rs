//! The game in types: positions, the moves that lead from one to the next, and the shortest route
//! between two. Start with `referee.rs`, and then `route/travel.rs`.

mod legality;
mod opening;
pub mod peek;
pub mod pegs;
pub mod play;
mod play_out;
pub mod position_macro;
mod referee;
pub mod route;
pub mod solution_for;
pub mod start;
