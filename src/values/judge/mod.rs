//! Judging an answer: the rules, the fewest moves, and the replay.

mod compare;
mod fewest_moves;
mod replay;
mod rules;

pub use {compare::check_equal, fewest_moves::fewest_moves, replay::replay, rules::Rules};
