//! One move, as a value and as a line of text.

mod parse;

pub use parse::Excerpt;

use core::fmt;

use super::message::as_str;

/// A move as a value: the run-time form of [`Move`](crate::Move).
///
/// `FromStr` reads what `Display` writes, in any spacing or letter case. Steps sort by `plate`,
/// then `from`, then `to`.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// let step = Step { plate: 1, from: 0, to: 2 };
/// assert_eq!(format!("{step:<20}|"), "plate-1, (0 => 2)   |");
/// assert_eq!("Plate-1,(0=>2)".parse(), Ok(step));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step {
    /// The plate that moves. Plate 1 is the smallest.
    pub plate: u8,
    /// The peg that it leaves, counted from 0.
    pub from: u8,
    /// The peg that it lands on.
    pub to: u8,
}

/// The longest text of a step.
pub const MAX_TEXT: usize = "plate-255, (255 => 255)".len();

impl Step {
    /// Writes the step's text, and gives its length. `core::fmt` would take ten times as long.
    #[inline]
    pub(crate) fn write_text(self, text: &mut [u8; MAX_TEXT]) -> usize {
        if let Self { plate: 0..10, from: 0..10, to: 0..10 } = self {
            // Nearly every move is like this, and its digits have fixed places.
            let end = put(text, 0, b"plate-_, (_ => _)");
            (text[6], text[10], text[15]) = (b'0' + self.plate, b'0' + self.from, b'0' + self.to);
            return end;
        }
        let end = put(text, 0, b"plate-");
        let end = put_number(text, end, self.plate);
        let end = put(text, end, b", (");
        let end = put_number(text, end, self.from);
        let end = put(text, end, b" => ");
        let end = put_number(text, end, self.to);
        put(text, end, b")")
    }
}

/// Puts `part` at index `at`, and gives the index after it.
#[inline]
fn put(text: &mut [u8], at: usize, part: &[u8]) -> usize {
    text[at..][..part.len()].copy_from_slice(part);
    at + part.len()
}

#[inline]
fn put_number(text: &mut [u8], at: usize, number: u8) -> usize {
    match number {
        0..10 => put(text, at, &[b'0' + number]),
        10..100 => put(text, at, &[b'0' + number / 10, b'0' + number % 10]),
        _ => put(text, at, &[b'0' + number / 100, b'0' + number / 10 % 10, b'0' + number % 10]),
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = [0; MAX_TEXT];
        let len = self.write_text(&mut text);
        f.pad(as_str(&text[..len]))
    }
}
