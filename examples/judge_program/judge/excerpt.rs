//! The first and last lines of standard error. Python names a crash's cause last, and Java first.

use std::io::Read;

use super::text::{decoded, quoted, quoted_end};

/// How many lines are shown from each end, and in how many bytes they are sought.
const SHOWN_LINES: usize = 10;
const SOUGHT_BYTES: usize = 1_000_000;

pub fn excerpt(stderr: &[u8]) -> Vec<String> {
    let (start, rest) = stderr.split_at(stderr.len().min(SOUGHT_BYTES));
    // An even number of bytes is left out, so that UTF-16 stays in step.
    let (left_out, end) = rest.split_at(rest.len().saturating_sub(SOUGHT_BYTES) / 2 * 2);
    // They are decoded as one, as only `start` has the byte order mark.
    let text = text_of(start.chain(end));
    if left_out.is_empty() {
        let mut all = lines(&text).map(quoted);
        let (first, last) = (first_lines(&mut all), last_lines(&mut all));
        return joined(first, all.next().is_some(), last);
    }

    // The gap cuts a line off each part, and those need not be one line, so they are kept apart.
    let (start, end) = text.split_at(text_of(start).len());
    let (mut early, mut late) = (lines(start), lines(end));
    let cut_short =
        early.next_back().map(|line| quoted(line).trim_end_matches('.').to_owned() + "...");
    let headless = late.next();
    let (mut early, mut late) = (early.map(quoted).chain(cut_short), late.map(quoted));
    let (first, mut last) = (first_lines(&mut early), last_lines(&mut late));
    if last.is_empty() {
        last.extend(headless.map(quoted_end));
    }
    joined(first, early.chain(late).next().is_some(), last)
}

fn first_lines(lines: &mut impl Iterator<Item = String>) -> Vec<String> {
    lines.take(SHOWN_LINES).collect()
}

fn last_lines(lines: &mut impl DoubleEndedIterator<Item = String>) -> Vec<String> {
    let mut last = first_lines(&mut lines.rev());
    last.reverse();
    last
}

fn joined(first: Vec<String>, has_more: bool, last: Vec<String>) -> Vec<String> {
    first.into_iter().chain(has_more.then(|| "...".into())).chain(last).collect()
}

fn text_of(bytes: impl Read) -> Vec<u8> {
    let mut text = Vec::new();
    decoded(bytes).read_to_end(&mut text).expect("it is in memory");
    text
}

fn lines(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    text.trim_ascii().split_inclusive(|&byte| byte == b'\n')
}
