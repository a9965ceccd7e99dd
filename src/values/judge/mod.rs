//! Judging a solver's answer, at run time and for the assertions. Start with `puzzle.rs`.

mod attempt;
mod compare;
mod fewest_moves;
mod hop;
mod numeral;
mod peg_names;
mod piles;
mod puzzle;
mod replay;
mod rules;
mod verdict;
mod wide_hop;

pub use hop::{AsHop, Hop};
pub use {attempt::Attempt, compare::check_equal, fewest_moves::fewest_moves};
pub use {numeral::Numeral, wide_hop::WideHop};
pub use {peg_names::PegNames, puzzle::Puzzle, rules::Rules, verdict::Verdict};
