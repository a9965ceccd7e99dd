//! A program's bytes as text, and that text as it is safe to show.

use std::borrow::Cow;

/// How many lines are shown from each end of standard error.
const SHOWN_LINES: usize = 10;

/// UTF-8, or whatever a byte order mark says.
pub fn decoded(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The first 160 characters of a line, in quotes, with anything invisible escaped.
pub fn quoted(line: &str) -> String {
    match line.char_indices().nth(160) {
        Some((end, _)) => format!("{:?}...", &line[..end]),
        None => format!("{line:?}"),
    }
}

/// The last line that is not blank, in quotes.
pub fn last_line(stderr: &str) -> Option<String> {
    stderr.trim_ascii_end().lines().next_back().map(|line| quoted(line.trim_ascii()))
}

/// The start and the end of standard error. Python names a crash's cause last, and Java first.
pub fn excerpt(stderr: &str) -> String {
    let mut lines = stderr.trim_ascii().lines().map(|line| quoted(line.trim_ascii()));
    let mut shown = Vec::from_iter(lines.by_ref().take(SHOWN_LINES));
    let last = Vec::from_iter(lines.by_ref().rev().take(SHOWN_LINES));
    shown.extend(lines.next().map(|_| "...".into()));
    shown.extend(last.into_iter().rev());
    String::from_iter(shown.iter().map(|line| format!("stderr: {line}\n")))
}
