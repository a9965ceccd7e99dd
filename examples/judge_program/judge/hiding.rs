//! The moves that a `{number}` or a `{word}` could hide, as neither is checked. To pass such a line
//! could be to pass an answer with a move too many, so it gets no verdict.

use std::ops::Range;

use crate::options::Options;
use crate::pattern::{Field, Pattern, ahead_of};

/// A line that starts with the text before or after the moves.
pub struct TextLine<'a> {
    pub options: &'a Options,
    pub text: &'a Pattern,
    pub line: &'a [u8],
    /// What the text leaves of the line, which is nothing unless the line `may_go_on`.
    pub rest: &'a [u8],
    pub may_go_on: bool,
}

impl TextLine<'_> {
    /// A `{number}` hides a move if the line is a move from its start, or from a place at which the
    /// text could have stopped sooner.
    ///
    /// So `{number} {number}` hides `1 3`. And if the line may go on, `n={number}` hides the `13`
    /// of `n=713`.
    pub fn number_hides_a_move(&self) -> bool {
        let Self { options, text, line, rest, may_go_on } = *self;
        let is_a_move_from = |at: usize| is_a_move(options, &line[at..]);
        let could_stop_at = |at: usize| may_go_on && text.fits(&line[..at], &options.pegs);
        let mut sooner = 1..ahead_of(rest, line).len();
        text.has(Field::Number)
            && (is_a_move_from(0) || sooner.any(|at| could_stop_at(at) && is_a_move_from(at)))
    }

    /// Text with a `{word}` hides a move if it holds one, anywhere, that is not all checked.
    ///
    /// So `took {word}` hides the `C->A` of `took 2msC->A`. But any time or date may hold a move
    /// such as `13` or `1-3`. That counts only at either end, where a missing newline would put it.
    pub fn word_hides_a_move(&self) -> bool {
        if !self.text.has(Field::Word) {
            return false;
        }
        let (taken, Options { moves, pegs, .. }) = (ahead_of(self.rest, self.line), self.options);
        let unchecked = self.text.unchecked_parts(taken, pegs);
        moves.iter().flat_map(|each| each.matches(taken, pegs)).any(|Range { start, end }| {
            let is_hidden = unchecked.iter().any(|part| part.start < end && start < part.end);
            let is_at_an_end = start == 0 || end == taken.len();
            is_hidden && (is_at_an_end || !taken[start..end].iter().all(may_be_in_a_date))
        })
    }

    /// Two patterns that share a line hide a move between them if one has a `{word}`, and the line
    /// holds more moves than they read.
    ///
    /// So `v{word}` and `{word} {from}>{to}` each take half of the `t A>B` in `v1t A>Bt A>C`.
    pub fn seam_hides_a_move(&self) -> bool {
        let Self { options, text, line, rest, .. } = *self;
        if rest.is_empty() {
            return false;
        }
        let (next, moves_read) = if is_a_move(options, rest) {
            (&options.moves[..], 1)
        } else {
            (options.after.get(..1).unwrap_or_default(), 0)
        };
        next.iter().chain([text]).any(|it| it.has(Field::Word))
            && holds_moves(options, line, moves_read + 1)
    }
}

fn may_be_in_a_date(byte: &u8) -> bool {
    byte.is_ascii_digit() || byte.is_ascii_whitespace() || b".,:/-".contains(byte)
}

pub fn is_a_move(options: &Options, line: &[u8]) -> bool {
    options.moves.iter().any(|each| each.fits(line, &options.pegs))
}

/// Whether `line` holds `count` moves, one after another. `A>B,2msB>C,3ms` holds two, though it
/// fits `{from}>{to},{word}` as one.
pub fn holds_moves(options: &Options, line: &[u8], count: usize) -> bool {
    let rests = |each: &Pattern| each.after_first_match(line, &options.pegs);
    count == 0
        || options.moves.iter().filter_map(rests).any(|rest| holds_moves(options, rest, count - 1))
}
