//! Machinery: skip it if you came for the recursions. `show` rewrites rustc's spelling of a type.
//!
//! That spelling is not promised, so whatever is not recognised passes through.

use core::fmt::{self, Alignment, Debug, Display, Formatter, Write};
use core::{any::type_name, cmp::Ordering, iter};

use typenum::{B0, B1, U0, U1};

/// Spells any type for a person: the `println!` of type-level programming.
///
/// Module paths are dropped. A typenum unsigned integer of up to 128 bits is its name. A chain of
/// any types called `Cons` and `Nil` is a list in brackets, down to 64 lists within lists. The rest
/// stays as rustc wrote it. If the type is a list, `{:#}` puts each item on a line of its own. A
/// width pads the text as it would a string. `Debug` is the same text, so `dbg!` takes it too.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// assert_eq!(show::<MoveTower<U1>>().to_string(), "[Move<U1, U0, U2>]");
/// assert_eq!(format!("{:#}", show::<Cons<MoveCount<U4>, Nil>>()), "[\n    U15,\n]");
/// ```
pub fn show<T: ?Sized>() -> impl Display + Debug {
    Shown(type_name::<T>())
}

struct Shown(&'static str);

impl Display for Shown {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let on_lines = f.alternate();
        // `f.pad` needs the whole text, and there may be no heap. So a first pass measures it.
        let mut gap = Gap(f.width().unwrap_or(0));
        if gap.0 > 0 {
            write_type(&mut gap, self.0, 0, on_lines)?;
        }
        let before = match f.align() {
            Some(Alignment::Right) => gap.0,
            Some(Alignment::Center) => gap.0 / 2,
            _ => 0,
        };
        (0..before).try_for_each(|_| f.write_char(f.fill()))?;
        write_type(f, self.0, 0, on_lines)?;
        (before..gap.0).try_for_each(|_| f.write_char(f.fill()))
    }
}

impl Debug for Shown {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

/// What is left of a width, in characters, after the text that is written to it.
struct Gap(usize);

impl Write for Gap {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 = self.0.saturating_sub(text.chars().count());
        Ok(())
    }
}

/// A cell's head is written by a recursion, which must not follow a type down thousands of levels.
const MOST_NESTED: usize = 64;

fn write_type(f: &mut dyn Write, text: &str, nesting: usize, on_lines: bool) -> fmt::Result {
    let mut rest = text;
    while !rest.is_empty() {
        if let Some((number, after)) = number(rest) {
            write!(f, "U{number}")?;
            rest = after;
        } else if nesting < MOST_NESTED && cell(rest).is_some() {
            rest = write_chain(f, rest, nesting, on_lines && rest.len() == text.len())?;
        } else {
            let (token, after) = token(rest);
            f.write_str(if after_nil(rest).is_some() { "[]" } else { token })?;
            rest = after;
        }
    }
    Ok(())
}

/// Writes `Cons<A, Cons<B, ..` as far as the cells go, and gives the text that is left.
///
/// If `Nil` comes next, each `>` after it closes a cell that is part of a list. Any cells before
/// those have some other shape, and stay as they are.
fn write_chain<'a>(
    f: &mut dyn Write,
    text: &'a str,
    nesting: usize,
    on_lines: bool,
) -> Result<&'a str, fmt::Error> {
    let cells = || iter::successors(cell(text), |&(_, rest)| cell(rest.strip_prefix(", ")?));
    let (count, rest) = cells().fold((0, text), |(count, _), (_, rest)| (count + 1, rest));
    let closers = rest.strip_prefix(", ").and_then(after_nil).unwrap_or_default();
    let items = closers.bytes().take(count).take_while(|&byte| byte == b'>').count();
    let [open, between, close] =
        if on_lines && items == count { ["[\n    ", ",\n    ", ",\n]"] } else { ["[", ", ", "]"] };
    for (index, (head, _)) in cells().enumerate() {
        f.write_str(if index == 0 { "" } else { between })?;
        f.write_str(match (count - index).cmp(&items) {
            Ordering::Greater => "Cons<",
            Ordering::Equal => open,
            Ordering::Less => "",
        })?;
        write_type(f, head, nesting + 1, false)?;
    }
    if items == 0 { Ok(rest) } else { f.write_str(close).map(|()| &closers[items..]) }
}

/// If `text` starts with `Cons<head`, that head and the text after it.
fn cell(text: &str) -> Option<(&str, &str)> {
    let ("Cons", after) = token(text) else { return None };
    let inside = after.strip_prefix('<')?;
    let mut rest = inside;
    let mut depth = 0;
    while !rest.is_empty() {
        let (token, after) = token(rest);
        match token {
            "," | ">" if depth == 0 => break,
            "<" | "(" | "[" => depth += 1,
            ">" | ")" | "]" => depth -= 1,
            _ => {}
        }
        rest = after;
    }
    Some(inside.split_at(inside.len() - rest.len()))
}

fn after_nil(text: &str) -> Option<&str> {
    let ("Nil", after) = token(text) else { return None };
    (!after.starts_with('<')).then_some(after)
}

/// If `text` starts with a number, such as `UInt<UInt<UTerm, B1>, B0>`, its value and the text
/// after it.
fn number(mut text: &str) -> Option<(u128, &str)> {
    let opening = type_name::<U1>().split_inclusive('<').next()?;
    let mut bits = 0;
    while bits < u128::BITS
        && let Some(inner) = text.strip_prefix(opening)
    {
        (text, bits) = (inner, bits + 1);
    }
    (0..bits).try_fold((0, text.strip_prefix(type_name::<U0>())?), |(number, text), _| {
        let (bit, text) = text.strip_prefix(", ")?.split_once('>')?;
        // With a leading zero, it is not the type of that name.
        let is_one = bit == type_name::<B1>();
        (is_one || bit == type_name::<B0>() && number > 0)
            .then_some((2 * number + u128::from(is_one), text))
    })
}

/// The first name, without its path, or character literal, or sign; and the text after it.
fn token(text: &str) -> (&str, &str) {
    let bytes = text.as_bytes();
    let (mut start, mut end) = (0, 0);
    while let Some(
        b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b':' | b'#' | b'{' | b'}' | 128..,
    ) = bytes.get(end)
    {
        end += 1;
        // A path that goes on from `Type<T>` keeps its `::`.
        if bytes[end - 1] == b':' && bytes[0] != b':' {
            start = end;
        }
    }
    let end = match bytes {
        [b'-', b'>', ..] => 2,
        [b'\'', _, b'\'', ..] if bytes[1] != b'\\' => 3,
        [b'\'', b'\\', b'\'' | b'\\', b'\'', ..] => 4,
        [_, ..] if end == 0 => 1,
        _ => end,
    };
    (&text[start..end], &text[end..])
}
