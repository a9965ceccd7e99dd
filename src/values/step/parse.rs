//! A step from its text.

use core::{fmt, str::FromStr};

use crate::values::message::{Phrase, as_str, message};
use crate::values::{PuzzleError, Step};

impl FromStr for Step {
    type Err = PuzzleError;

    /// Reads `plate-1, (0 => 2)`. As in a `Step` itself, each number may be from 0 to 255.
    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let mut reader = Reader { text, rest: text.trim_start() };
        let plate = reader.number_after(&["`plate`", "`-`"])?;
        let from = reader.number_after(&["`,`", "`(`"])?;
        let to = reader.number_after(&["`=>`"])?;
        reader.token("`)`")?;
        match reader.rest {
            "" => Ok(Self { plate, from, to }),
            _ => Err(reader.expected("the end of the text")),
        }
    }
}

/// `rest` is the part of `text` still to read. It never starts with a space.
struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
}

impl Reader<'_> {
    /// The token is given in backquotes, as the error shows it.
    fn token(&mut self, quoted: &'static str) -> Result<(), PuzzleError> {
        let token = quoted.trim_matches('`');
        let (_, rest) = (self.rest.split_at_checked(token.len()))
            .filter(|(found, _)| found.eq_ignore_ascii_case(token))
            .ok_or_else(|| self.expected(quoted))?;
        self.rest = rest.trim_start();
        Ok(())
    }

    fn number_after(&mut self, tokens: &[&'static str]) -> Result<u8, PuzzleError> {
        tokens.iter().try_for_each(|token| self.token(token))?;
        let rest = self.rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &self.rest[..self.rest.len() - rest.len()];
        let number = digits.parse().map_err(|_| self.expected("a number from 0 to 255"))?;
        self.rest = rest.trim_start();
        Ok(number)
    }

    fn expected(&self, expected: &'static str) -> PuzzleError {
        let column = self.text.chars().count() - self.rest.chars().count() + 1;
        PuzzleError::NotAMove { expected, column, found: Excerpt::at(self.rest) }
    }
}

/// The word or sign at which the reader stopped, with anything invisible escaped, as `\u{feff}`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Excerpt {
    text: [u8; 20],
    len: u8,
    is_shortened: bool,
}

impl Excerpt {
    fn at(rest: &str) -> Self {
        let ends_word = |c: char| c.is_whitespace() || c.is_ascii_punctuation();
        let word = match rest.chars().next() {
            Some(sign) if !sign.is_alphanumeric() => &rest[..sign.len_utf8()],
            _ => rest.split(ends_word).next().unwrap_or(rest),
        };
        let mut found = Self::default();
        for c in word.escape_debug() {
            let room = &mut found.text[found.len.into()..];
            if room.len() < c.len_utf8() {
                return Self { is_shortened: true, ..found };
            }
            found.len += c.encode_utf8(room).len() as u8;
        }
        found
    }

    const fn quoted(&self, quote: &str) -> Phrase {
        let word = as_str(self.text.split_at(self.len as usize).0);
        message!("{}{}{}{}", quote, word, if self.is_shortened { "..." } else { "" }, quote)
    }

    pub(crate) const fn message(&self) -> Phrase {
        match self.len {
            0 => message!("the text ended"),
            _ => message!("found {}", self.quoted("`")),
        }
    }
}

impl fmt::Debug for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.quoted("\"").to_str())
    }
}
