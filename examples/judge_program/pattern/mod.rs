//! Patterns such as `move {from} to {to}`, and the ways in which a line fits one.
//!
//! Spaces in a pattern stand for one or more in the line. A field may have more on either side, as
//! `printf("%2d")` puts there. All else must be the same.

mod numbers;
mod search;
mod words;

use numbers::{check_numbers_stand_apart, number_ends, read_number};
use words::{after_word, check_words_stand_apart};

/// The names of the start, the spare peg and the goal.
pub type Pegs = [Pattern; 3];

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    From,
    To,
    Plate,
    Step,
    Plates,
    Count,
    /// Any number. It is not checked.
    Number,
    /// All up to the next space. It is not checked either.
    Word,
}

impl Field {
    pub fn name(self) -> &'static str {
        const NAMES: [&str; 8] =
            ["{from}", "{to}", "{plate}", "{step}", "{plates}", "{count}", "{number}", "{word}"];
        NAMES[self as usize]
    }
}

/// What a line gives for each field but `{word}`, by its place in `Field`. A peg is 0, 1 or 2.
pub type Reading = [Option<u64>; 7];

enum Piece {
    Byte(u8),
    Space,
    Peg(Field),
    Number(Field),
    Word,
}

pub struct Pattern {
    /// As it was given, with single spaces.
    pub text: String,
    pieces: Vec<Piece>,
}

impl Pattern {
    /// Text with no fields.
    pub fn plain(text: &str) -> Self {
        let mut pattern = Self::empty(text);
        pattern.push_plain(text.trim_ascii());
        pattern
    }

    /// A word in braces must be one of the `fields`. Any other brace is plain text.
    pub fn new(text: &str, fields: &[Field], pegs: &Pegs) -> Result<Self, String> {
        let (mut pattern, mut rest) = (Self::empty(text), text.trim_ascii());
        while let Some((before, name, after)) = split_at_field(rest) {
            let Some(&field) = fields.iter().find(|field| field.name() == name) else {
                let known = Vec::from_iter(fields.iter().map(|field| field.name())).join(", ");
                return Err(format!("has {name}, which is none of its fields: {known}"));
            };
            pattern.push_plain(before);
            pattern.pieces.push(match field {
                Field::From | Field::To => Piece::Peg(field),
                Field::Word => Piece::Word,
                _ => Piece::Number(field),
            });
            rest = after;
        }
        pattern.push_plain(rest);
        check_words_stand_apart(&pattern, pegs)?;
        check_numbers_stand_apart(&pattern, pegs)?;
        Ok(pattern)
    }

    fn empty(text: &str) -> Self {
        Self { text: Vec::from_iter(text.split_ascii_whitespace()).join(" "), pieces: Vec::new() }
    }

    fn push_plain(&mut self, text: &str) {
        for byte in text.bytes() {
            if !byte.is_ascii_whitespace() {
                self.pieces.push(Piece::Byte(byte));
            } else if !matches!(self.pieces.last(), Some(Piece::Space)) {
                self.pieces.push(Piece::Space);
            }
        }
    }

    pub fn has(&self, field: Field) -> bool {
        self.pieces.iter().any(|piece| match *piece {
            Piece::Peg(it) | Piece::Number(it) => it == field,
            Piece::Word => field == Field::Word,
            Piece::Byte(_) | Piece::Space => false,
        })
    }

    /// Calls `found` for each way in which `line` starts with this pattern, with what is left of
    /// the line. There may be several, as when one peg's name starts with another's.
    pub fn fit<'a>(&self, line: &'a [u8], pegs: &Pegs, found: &mut dyn FnMut(&Reading, &'a [u8])) {
        fit(&self.pieces, line, pegs, &Reading::default(), found);
    }

    /// Whether all of `line` fits.
    pub fn fits(&self, line: &[u8], pegs: &Pegs) -> bool {
        let mut fits = false;
        self.fit(line, pegs, &mut |_, rest| fits |= rest.is_empty());
        fits
    }
}

/// What a pattern took of `line`, if it left `rest`.
pub fn ahead_of<'a>(rest: &[u8], line: &'a [u8]) -> &'a [u8] {
    line[..line.len() - rest.len()].trim_ascii_end()
}

/// What follows the bytes of one kind at the start of `line`. `None` unless there is one.
fn after_some(line: &[u8], is_of_the_kind: impl Fn(&u8) -> bool) -> Option<&[u8]> {
    let count = line.iter().take_while(|byte| is_of_the_kind(byte)).count();
    (count > 0).then(|| &line[count..])
}

/// The text before the first word in braces, that word with its braces, and the text after it.
fn split_at_field(text: &str) -> Option<(&str, &str, &str)> {
    text.match_indices('{').find_map(|(start, _)| {
        let (word, after) = text[start + 1..].split_once('}')?;
        let is_a_word = !word.is_empty() && word.chars().all(|c| c.is_alphabetic() || c == '_');
        is_a_word.then(|| (&text[..start], &text[start..start + word.len() + 2], after))
    })
}

fn fit<'a>(
    pieces: &[Piece],
    line: &'a [u8],
    pegs: &Pegs,
    reading: &Reading,
    found: &mut dyn FnMut(&Reading, &'a [u8]),
) {
    let Some((pieces, line)) = skip_plain(pieces, line) else { return };
    let line = line.trim_ascii_start();
    let (next, field, later) = match pieces {
        [next @ (Piece::Peg(field) | Piece::Number(field)), later @ ..] => (next, field, later),
        [Piece::Word, later @ ..] => {
            let Some(rest) = after_word(line) else { return };
            return fit(later, rest, pegs, reading, found);
        }
        _ => return found(reading, line),
    };
    let mut go_on = |value: u64, rest: &'a [u8]| {
        // A field that comes twice must have the same value both times.
        if !matches!(reading[*field as usize], Some(earlier) if earlier != value) {
            let mut reading = *reading;
            reading[*field as usize] = Some(value);
            let rest = if let [Piece::Space, ..] = later { rest } else { rest.trim_ascii_start() };
            fit(later, rest, pegs, &reading, found);
        }
    };
    if let Piece::Peg(_) = next {
        for (peg, name) in (0..).zip(pegs) {
            if let Some((_, rest)) = skip_plain(&name.pieces, line) {
                go_on(peg, rest);
            }
        }
    } else if let Some((number, rest)) = read_number(*field, line) {
        for end in number_ends(line, line.len() - rest.len(), later, reading) {
            go_on(number, &line[end..]);
        }
    }
}

/// What is left of both at the next field, if they agree that far.
fn skip_plain<'p, 'l>(
    mut pieces: &'p [Piece],
    mut line: &'l [u8],
) -> Option<(&'p [Piece], &'l [u8])> {
    loop {
        (pieces, line) = match (pieces, line) {
            ([Piece::Byte(byte), later @ ..], [first, rest @ ..]) if *byte == *first => {
                (later, rest)
            }
            ([Piece::Space, later @ ..], [first, rest @ ..]) if first.is_ascii_whitespace() => {
                (later, rest.trim_ascii_start())
            }
            ([Piece::Byte(_) | Piece::Space, ..], _) => return None,
            _ => return Some((pieces, line)),
        };
    }
}
