//! Judging a solver's answer, at run time and for the assertions. Start with `puzzle.rs`.

mod attempt;
mod compare;
mod fewest_moves;
mod hop;
mod peg_names;
mod puzzle;
mod replay;
mod rules;
mod verdict;

pub use hop::{AsHop, Hop};
pub use {attempt::Attempt, compare::check_equal, fewest_moves::fewest_moves};
pub use {peg_names::PegNames, puzzle::Puzzle, rules::Rules, verdict::Verdict};
