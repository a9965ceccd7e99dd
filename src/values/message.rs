//! Text built in a `const fn`, where `format!` can't run.
//!
//! Each error is worded once, as a `Message`, which serves both its `Display` and a compile error.

use const_panic::{ArrayString, PanicVal};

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

/// Text that the user wrote, which may be of any length: its first 60 bytes or so, and then `...`.
pub const fn shortened(text: &str) -> Message {
    let mut end = 60;
    while end < text.len() {
        if let Some((start, _)) = text.split_at_checked(end) {
            return message!(start, "...");
        }
        end += 1;
    }
    message!(text)
}

/// Bytes that we wrote ourselves, as a string.
pub const fn as_str(text: &[u8]) -> &str {
    match core::str::from_utf8(text) {
        Ok(text) => text,
        Err(_) => panic!("we write whole characters"),
    }
}

/// `1 move`, `2 moves`.
pub const fn counted(count: u128, noun: &str) -> Message {
    message!(count, " ", noun, if count == 1 { "" } else { "s" })
}

/// `in move 3, ..`, for the move at `index`.
pub const fn in_move(index: usize, why: Message) -> Message {
    message!("in move ", index + 1, ", ", why)
}

pub const fn out_of_range(noun: &str, value: Message, least: u8, most: u8) -> Message {
    message!(noun, " ", value, " is out of range: it must be from ", least, " to ", most)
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
