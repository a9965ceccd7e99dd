//! Where things are in a line: a pattern that need not start it, or a field that is not checked.

use std::ops::Range;

use super::{Field, Pattern, Pegs, Piece, Reading, ahead_of, fit};

impl Pattern {
    /// Each part of `line` that fits, from the left.
    pub fn matches(&self, line: &[u8], pegs: &Pegs) -> impl Iterator<Item = Range<usize>> {
        matches(&self.pieces, line, pegs)
    }

    /// What follows the first part of `line` that fits. If the pattern ends in a `{word}`, that
    /// word is left over too, as more may be stuck to it.
    pub fn after_first_match<'a>(&self, line: &'a [u8], pegs: &Pegs) -> Option<&'a [u8]> {
        let pieces = match &self.pieces[..] {
            [earlier @ .., Piece::Word] => earlier,
            all => all,
        };
        matches(pieces, line, pegs).next().map(|first| &line[first.end..])
    }

    /// The place of each `{word}` and `{number}` in a line of text that fits.
    pub fn unchecked_parts(&self, line: &[u8], pegs: &Pegs) -> Vec<Range<usize>> {
        let left_by = |count: usize| rests(&self.pieces[..count], line, pegs).pop();
        let place = |(at, piece): (usize, &Piece)| match piece {
            Piece::Word | Piece::Number(Field::Number) => {
                Some(line.len() - left_by(at)?.len()..ahead_of(left_by(at + 1)?, line).len())
            }
            _ => None,
        };
        self.pieces.iter().enumerate().filter_map(place).collect()
    }
}

pub fn matches(pieces: &[Piece], line: &[u8], pegs: &Pegs) -> impl Iterator<Item = Range<usize>> {
    // From anywhere inside a word or a number, a field would read to the same end. To try each of
    // those places would take time that grows with the square of its length.
    let is_worth_trying = move |&start: &usize| match (pieces.first(), &line[..=start]) {
        (_, [.., next]) if next.is_ascii_whitespace() => false,
        (Some(Piece::Word), [.., last, _]) => last.is_ascii_whitespace(),
        (Some(Piece::Number(_)), [.., b'0'..=b'9', b'0'..=b'9']) => false,
        _ => true,
    };
    (0..line.len()).filter(is_worth_trying).flat_map(move |start| {
        let rests = rests(pieces, &line[start..], pegs);
        rests.into_iter().map(move |rest| start..ahead_of(rest, line).len())
    })
}

/// What is left of `line`, for each way in which it starts with the `pieces`.
fn rests<'a>(pieces: &[Piece], line: &'a [u8], pegs: &Pegs) -> Vec<&'a [u8]> {
    let mut rests = Vec::new();
    fit(pieces, line, pegs, &Reading::default(), &mut |_, rest| rests.push(rest));
    rests
}
