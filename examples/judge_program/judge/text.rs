//! A program's bytes as text, and that text as it is safe to show.

use std::io::{BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// How much of a line is quoted.
const QUOTED_CHARS: usize = 160;

pub type Decoded<Bytes> = BufReader<DecodeReaderBytes<Bytes, Vec<u8>>>;

/// UTF-8, or whatever a byte order mark says, decoded as it is read. Bytes that aren't UTF-8 stay
/// as they are, and fit only a `{word}`.
pub fn decoded<Bytes: Read>(bytes: Bytes) -> Decoded<Bytes> {
    BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes))
}

/// The start of a line, in quotes, with anything invisible escaped.
pub fn quoted(line: &[u8]) -> String {
    let line = String::from_utf8_lossy(line.trim_ascii());
    match line.char_indices().nth(QUOTED_CHARS) {
        Some((end, _)) => format!("{:?}...", &line[..end]),
        None => format!("{line:?}"),
    }
}

/// The end of a line whose start is not known.
pub fn quoted_end(line: &[u8]) -> String {
    let line = String::from_utf8_lossy(line.trim_ascii());
    let start = line.char_indices().nth_back(QUOTED_CHARS - 1).map_or(0, |(start, _)| start);
    format!("...{:?}", &line[start..])
}
