//! Text built in a `const fn`, where `format!` can't run.
//!
//! Each error is worded once, as a `Message`, which serves both its `Display` and a compile error.

use const_panic::{ArrayString, PanicVal};

use super::{MAX_PEGS, PuzzleError};

/// Room for the longest message, which lists 128 plates on 8 pegs.
pub type Message = ArrayString<1024>;

/// Concatenates strings, integers (in decimal), byte slices and other messages.
macro_rules! message {
    ($($part:expr),+ $(,)?) => {
        $crate::values::message::concat(&[
            $(&const_panic::coerce_fmt!($part).to_panicvals(const_panic::FmtArg::DISPLAY)),+
        ])
    };
}
pub(crate) use message;

pub const fn concat(parts: &[&[PanicVal<'_>]]) -> Message {
    Message::concat_panicvals(parts).expect("every message fits")
}

/// `1 move`, `2 moves`.
pub const fn counted(count: u128, noun: &str) -> Message {
    message!(count, " ", noun, if count == 1 { "" } else { "s" })
}

pub const fn out_of_range(noun: &str, value: i128, least: u8, most: u8) -> Message {
    message!(noun, " ", value, " is out of range: it must be from ", least, " to ", most)
}

/// Narrows a number that a user wrote, refusing what `as u8` would cut.
pub const fn narrow(noun: &str, value: i128, least: u8, most: u8) -> Result<u8, Message> {
    if least as i128 <= value && value <= most as i128 {
        Ok(value as u8)
    } else {
        Err(out_of_range(noun, value, least, most))
    }
}

pub const fn worded<T: Copy>(result: Result<T, PuzzleError>) -> Result<T, Message> {
    match result {
        Ok(value) => Ok(value),
        Err(error) => Err(error.message()),
    }
}

/// The `Ok` value, or a compile error with the message.
///
/// `track_caller` makes rustc report the caller's line alone, with no line of this function.
#[track_caller]
pub const fn require<T: Copy>(checked: Result<T, Message>) -> T {
    match checked {
        Ok(value) => value,
        Err(why) => panic!("{}", why.to_str()),
    }
}

pub const fn narrow_peg(peg: i128) -> Result<u8, Message> {
    narrow("peg", peg, 0, MAX_PEGS - 1)
}
