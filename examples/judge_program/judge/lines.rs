//! The lines of the output that are not blank, with their numbers.

/// In bytes of UTF-8, with the line's ending.
pub const LONGEST_LINE: usize = 10_000;

pub struct Lines<'a> {
    rest: &'a str,
    /// The line that was read last, without the spaces at its ends, and its number, counted from 1.
    pub line: &'a str,
    pub number: usize,
    pub is_too_long: bool,
    /// Whether the output ran out, at this line or after it. If so, the line may be cut short.
    pub has_ended: bool,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: "", number: 0, is_too_long: false, has_ended: false }
    }

    /// Goes on to the next line that is too long or not blank, and says whether there is one.
    pub fn advance(&mut self) -> bool {
        // A debug build may have 128 million blank lines to pass, so this loop makes no calls.
        let (mut bytes, mut length, mut start, mut is_blank) = (self.rest.as_bytes(), 0, 0, true);
        self.number += 1;
        let is_finished = loop {
            let [byte, later @ ..] = bytes else { break false };
            (bytes, length) = (later, length + 1);
            match byte {
                b'\n' if !is_blank || length > LONGEST_LINE => break true,
                b'\n' => (start, length, self.number) = (start + length, 0, self.number + 1),
                b' ' | b'\t' | b'\r' | b'\x0C' => {}
                _ => is_blank = false,
            }
        };
        let (line, rest) = self.rest[start..].split_at(length);
        (self.line, self.rest) = (line.trim_ascii(), rest);
        self.is_too_long = length > LONGEST_LINE;
        self.has_ended = !is_finished && !self.is_too_long;
        self.is_too_long || !is_blank
    }
}
