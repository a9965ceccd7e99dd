//! The lines of the output that are not blank, with their numbers.

use std::io::{BufRead, Read, Take};

use super::text::{Decoded, decoded};

/// In bytes of UTF-8, with the line's ending.
pub const LONGEST_LINE: usize = 10_000;

/// In a row. Without it, a loop round an empty `print` would take many seconds to read.
pub const MOST_BLANK_LINES: usize = 1_000_000;

pub struct Lines<'a> {
    rest: Take<Decoded<&'a [u8]>>,
    /// The line that was read last, and its number, counted from 1.
    pub line: Vec<u8>,
    pub number: usize,
}

impl<'a> Lines<'a> {
    pub fn new(output: &'a [u8]) -> Self {
        Self { rest: decoded(output).take(0), line: Vec::new(), number: 0 }
    }

    /// Goes on to the next line that is past a limit or not blank, and says whether there is one.
    pub fn advance(&mut self) -> bool {
        for _ in 0..=MOST_BLANK_LINES {
            self.line.clear();
            self.number += 1;
            self.rest.set_limit(LONGEST_LINE as u64 + 1);
            if self.rest.read_until(b'\n', &mut self.line).expect("it is in memory") == 0 {
                return false;
            }
            if self.is_too_long() || !self.line.trim_ascii().is_empty() {
                break;
            }
        }
        true
    }

    pub fn is_too_long(&self) -> bool {
        self.line.len() > LONGEST_LINE
    }

    /// Whether the output ran out, at this line or before it. If so, the line may be cut short.
    pub fn has_ended(&self) -> bool {
        !self.line.ends_with(b"\n") && !self.is_too_long()
    }
}
