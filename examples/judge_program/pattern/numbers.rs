//! Where a number in a line ends, and the patterns that would leave that in doubt.

use std::ops::RangeInclusive;

use super::{Field, Pattern, Pegs, Piece, Reading, after_some};

/// The value of `field` at the start of `line`, and the rest of the line. Each `{number}` reads as
/// 0, so any two of them agree.
pub fn read_number(field: Field, line: &[u8]) -> Option<(u64, &[u8])> {
    if field == Field::Number {
        return Some((0, after_any_number(line)?));
    }
    let rest = after_digits(line)?;
    Some((str::from_utf8(&line[..line.len() - rest.len()]).ok()?.parse().ok()?, rest))
}

/// Where the number that starts `line` ends, if it could go on to `longest`, and the pattern has
/// `later` after it.
///
/// The dot of `7.` may be the number's, as OCaml prints it, or the pattern's. It is the number's if
/// the line has more dots there than the pattern has: `{number}.` takes `7` of `7.`, and `7.` of
/// `7..`. To try both would double the work for each number in a line.
pub fn number_ends(
    line: &[u8],
    longest: usize,
    later: &[Piece],
    reading: &Reading,
) -> RangeInclusive<usize> {
    let last = longest - 1;
    if line[last] != b'.' {
        return longest..=longest;
    }
    let in_line = line[last..].iter().take_while(|&&byte| byte == b'.').count();
    let in_pattern = later.iter().take_while(|piece| matches!(piece, Piece::Byte(b'.'))).count();
    match later.get(in_pattern) {
        // A peg's name may start with a dot too. A line has only two pegs to find, so try both.
        Some(&Piece::Peg(field)) if reading[field as usize].is_none() => last..=longest,
        _ if in_line > in_pattern => longest..=longest,
        _ => last..=last,
    }
}

/// What follows a number such as `7`, `-0.25`, `.5`, `7.` or `1.5E+09`. In `7em`, it is just `7`.
fn after_any_number(line: &[u8]) -> Option<&[u8]> {
    let line = after_any_sign(line);
    let rest = match after_digits(line) {
        Some([b'.', fraction @ ..]) => after_digits(fraction).unwrap_or(fraction),
        Some(rest) => rest,
        None => after_digits(line.strip_prefix(b".")?)?,
    };
    let [b'e' | b'E', exponent @ ..] = rest else { return Some(rest) };
    after_digits(after_any_sign(exponent)).or(Some(rest))
}

fn after_any_sign(line: &[u8]) -> &[u8] {
    if let [b'+' | b'-', rest @ ..] = line { rest } else { line }
}

/// `None` unless there is a digit.
fn after_digits(line: &[u8]) -> Option<&[u8]> {
    after_some(line, u8::is_ascii_digit)
}

/// Refuses a pattern in which a number could take digits that are not its own.
pub fn check_numbers_stand_apart(pattern: &Pattern, pegs: &Pegs) -> Result<(), String> {
    let ends_in_a_digit = |peg: &Pattern| peg.text.ends_with(|c: char| c.is_ascii_digit());
    for at in 0..pattern.pieces.len() {
        let doubt = match &pattern.pieces[at..] {
            [Piece::Number(field), later @ ..] if may_run_on(*field, later, pegs) => {
                let or_later =
                    if *field == Field::Number { ", or after a `.` or `e` there" } else { "" };
                format!("digits right after {}{or_later}", field.name())
            }
            [Piece::Peg(field), Piece::Number(Field::Number), ..]
                if pegs.iter().any(ends_in_a_digit) =>
            {
                format!("{{number}} right after the digits of {}", field.name())
            }
            _ => continue,
        };
        return Err(format!(
            "has {doubt}, so there is no telling where one ends; put other text between them, or if neither must be checked, let one {{word}} stand for all up to the next space"
        ));
    }
    Ok(())
}

/// Whether `field`, once it has read a digit, could take a digit of the `later` pieces too. Four
/// are enough to tell, as `.e-1` is the longest way from one digit of a number to the next.
fn may_run_on(field: Field, later: &[Piece], pegs: &Pegs) -> bool {
    let mut lines = vec![b"1".to_vec()];
    for piece in later.iter().take(4) {
        let mut longer = Vec::new();
        for ending in spellings(piece, pegs) {
            longer.extend(lines.iter().map(|line| [line, &ending[..]].concat()));
        }
        lines = longer;
    }
    let digits = |text: &[u8]| text.iter().filter(|it| it.is_ascii_digit()).count();
    let takes_only_its_own = |line: &Vec<u8>| {
        read_number(field, line).is_some_and(|(_, rest)| digits(rest) + 1 == digits(line))
    };
    !lines.iter().all(takes_only_its_own)
}

/// What a line may have for `piece`. One digit stands for any number, or any word.
fn spellings(piece: &Piece, pegs: &Pegs) -> Vec<Vec<u8>> {
    match piece {
        Piece::Byte(byte) => vec![vec![*byte]],
        Piece::Space => vec![" ".into()],
        Piece::Peg(_) => pegs.iter().map(|peg| peg.text.clone().into()).collect(),
        Piece::Number(_) | Piece::Word => vec!["1".into()],
    }
}
