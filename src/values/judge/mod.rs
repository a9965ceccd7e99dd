//! Judging an answer: the rules, the fewest moves, and the replay.

mod fewest_moves;
mod replay;
mod rules;

pub use {fewest_moves::fewest_moves, replay::replay, rules::Rules};
