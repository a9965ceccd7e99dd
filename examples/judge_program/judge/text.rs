//! A program's bytes as text, and that text as it is safe to show.

use std::io::{BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// How many lines are shown from each end of standard error, and in how many bytes they are sought.
const SHOWN_LINES: usize = 10;
const SOUGHT_BYTES: usize = 1_000_000;

pub type Decoded<Bytes> = BufReader<DecodeReaderBytes<Bytes, Vec<u8>>>;

/// UTF-8, or whatever a byte order mark says, decoded as it is read. Bytes that aren't UTF-8 stay
/// as they are, and fit no pattern.
pub fn decoded<Bytes: Read>(bytes: Bytes) -> Decoded<Bytes> {
    BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes))
}

/// The first 160 characters of a line, in quotes, with anything invisible escaped.
pub fn quoted(line: &[u8]) -> String {
    let line = String::from_utf8_lossy(line.trim_ascii());
    match line.char_indices().nth(160) {
        Some((end, _)) => format!("{:?}...", &line[..end]),
        None => format!("{line:?}"),
    }
}

/// The first and last lines of standard error. Python names a crash's cause last, and Java first.
pub fn excerpt(stderr: &[u8]) -> Vec<String> {
    let (start, rest) = stderr.split_at(stderr.len().min(SOUGHT_BYTES));
    // An even number of bytes is left out, so that UTF-16 stays in step.
    let end = &rest[rest.len().saturating_sub(SOUGHT_BYTES) / 2 * 2..];
    let mut text = Vec::new();
    decoded(start.chain(end)).read_to_end(&mut text).expect("it is in memory");

    let mut lines = text.trim_ascii().split_inclusive(|&byte| byte == b'\n').map(quoted);
    let mut shown = Vec::from_iter(lines.by_ref().take(SHOWN_LINES));
    let last = Vec::from_iter(lines.by_ref().rev().take(SHOWN_LINES));
    shown.extend(lines.next().map(|_| "...".into()));
    shown.extend(last.into_iter().rev());
    shown
}
