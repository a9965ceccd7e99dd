//! Judging a solver's answer, at run time and for the assertions. Start with `puzzle.rs`.

mod attempt;
mod compare;
mod fewest_moves;
mod numeral;
mod piles;
mod puzzle;
mod replay;
mod rules;
mod verdict;
mod wide_hop;

pub use {attempt::Attempt, compare::check_equal, fewest_moves::fewest_moves};
pub use {numeral::Numeral, wide_hop::WideHop};
pub use {puzzle::Puzzle, rules::Rules, verdict::Verdict};
