//! Judging an answer: the rules, the fewest moves, and the replay.

pub mod fewest_moves;
pub mod replay;
pub mod rules;
