//! A stream's lines, of which only one is in memory at a time, and only its start if it is long.

use std::io::{self, BufRead, BufReader, Read};

/// In bytes, with the line's ending.
pub const LONGEST_LINE: usize = 10_000;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub struct Lines<Stream> {
    stream: BufReader<Stream>,
    /// The line that was read last, and its number, counted from 1.
    bytes: Vec<u8>,
    pub number: u64,
    pub has_ended: bool,
}

impl<Stream: Read> Lines<Stream> {
    pub fn new(stream: Stream) -> Self {
        Self { stream: BufReader::new(stream), bytes: Vec::new(), number: 0, has_ended: false }
    }

    /// Goes on to the next line that is too long or not blank, and says whether there is one.
    pub fn advance(&mut self) -> io::Result<bool> {
        if self.is_too_long() && !self.bytes.ends_with(b"\n") {
            self.stream.skip_until(b'\n')?;
        }
        while !self.has_ended {
            self.bytes.clear();
            self.number += 1;
            (&mut self.stream).take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut self.bytes)?;
            self.has_ended = !self.is_too_long() && !matches!(self.bytes[..], [.., b'\n']);
            if self.is_too_long() || !self.line().is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The line, without the spaces at its ends.
    pub fn line(&self) -> &[u8] {
        let unmarked =
            if self.number == 1 { self.bytes.strip_prefix(BYTE_ORDER_MARK) } else { None };
        unmarked.unwrap_or(&self.bytes).trim_ascii()
    }

    pub fn is_too_long(&self) -> bool {
        self.bytes.len() > LONGEST_LINE
    }
}

/// The first 160 characters of a line, in quotes, with anything invisible escaped.
pub fn quoted(line: &[u8]) -> String {
    let line = String::from_utf8_lossy(line);
    match line.char_indices().nth(160) {
        Some((end, _)) => format!("{:?}...", &line[..end]),
        None => format!("{line:?}"),
    }
}
