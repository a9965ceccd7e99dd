//! The moves that a field could hide, as it is not checked. To pass such a line could be to pass an
//! answer with a move too many, so it gets no verdict.

use crate::options::Options;
use crate::pattern::{Pattern, ahead_of};

/// A `{number}` hides a move if the line is a move from its start, or from a place at which the
/// `text` could have stopped, short of the `rest`.
///
/// So `{number} {number}` hides `1 3`. And if a move may share the line, `n={number}` hides the
/// `13` of `n=713`.
pub fn number_hides_a_move(
    options: &Options,
    text: &Pattern,
    line: &[u8],
    rest: &[u8],
    may_go_on: bool,
) -> bool {
    let is_a_move_from = |at: usize| is_a_move(options, &line[at..]);
    let could_stop_at = |at: usize| may_go_on && text.fits(&line[..at], &options.pegs);
    let stopped_at = ahead_of(rest, line).len();
    is_a_move_from(0) || (1..stopped_at).any(|at| could_stop_at(at) && is_a_move_from(at))
}

pub fn is_a_move(options: &Options, line: &[u8]) -> bool {
    options.moves.iter().any(|each| each.fits(line, &options.pegs))
}
