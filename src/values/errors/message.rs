//! Text built in a `const fn`, where `format!` can't run.
//!
//! Each error is worded once, as a `Message`, which serves both its `Display` and a compile error.

use const_panic::{ArrayString, PanicVal};

use crate::values::Step;

/// Room for the longest message, which lists 128 plates on 8 pegs in about 730 bytes. A debug build
/// holds a dozen copies on the stack.
pub type Message = ArrayString<800>;

/// Room for a few words. A debug build sets aside stack for each part of each message in a
/// function.
pub type Phrase = ArrayString<80>;

/// `format!` for const code. Each `{}` takes a string, an integer, a byte slice or another message.
macro_rules! message {
    ($template:expr $(, $argument:expr)* $(,)?) => {
        $crate::values::message::format($template, &[
            $(const_panic::coerce_fmt!($argument).to_panicval(const_panic::FmtArg::DISPLAY)),*
        ])
    };
}
pub(crate) use message;

pub const fn format<const ROOM: usize>(
    mut template: &str,
    mut arguments: &[PanicVal<'_>],
) -> ArrayString<ROOM> {
    let mut parts = [PanicVal::EMPTY; 2 * MOST_ARGUMENTS + 1];
    let mut count = 0;
    while let [argument, ref later @ ..] = *arguments {
        let mut gap = 0;
        while template.as_bytes()[gap] != b'{' {
            gap += 1;
        }
        (parts[count], parts[count + 1]) =
            (PanicVal::write_str(template.split_at(gap).0), argument);
        (template, arguments, count) = (template.split_at(gap + "{}".len()).1, later, count + 2);
    }
    parts[count] = PanicVal::write_str(template);
    let Some(text) = ArrayString::concat_panicvals(&[&parts]) else { panic!("every message fits") };
    text
}

const MOST_ARGUMENTS: usize = 4;

/// Text that the user wrote, which may be of any length: its first 60 bytes or so, and then `...`.
pub const fn shortened(text: &str) -> Phrase {
    let mut end = 60;
    while end < text.len() {
        if let Some((start, _)) = text.split_at_checked(end) {
            return message!("{}...", start);
        }
        end += 1;
    }
    message!("{}", text)
}

/// Bytes that we wrote ourselves, as a string.
pub const fn as_str(text: &[u8]) -> &str {
    match core::str::from_utf8(text) {
        Ok(text) => text,
        Err(_) => panic!("we write whole characters"),
    }
}

/// `1 move`, `2 moves`.
pub const fn counted(count: u128, noun: &str) -> Phrase {
    message!("{} {}{}", count, noun, if count == 1 { "" } else { "s" })
}

/// Puts `in move 3, ` ahead of the error, for the move at `index`.
pub const fn in_move(index: usize, checked: Result<Step, Message>) -> Result<Step, Message> {
    match checked {
        Err(why) => Err(message!("in move {}, {}", index + 1, why)),
        step => step,
    }
}

/// `peg 9 is out of range: ..`. The value, the least and the most are integers or phrases.
macro_rules! out_of_range {
    ($noun:expr, $value:expr, $least:expr, $most:expr) => {
        message!("{} {} is out of range: it must be from {} to {}", $noun, $value, $least, $most)
    };
}
pub(crate) use out_of_range;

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
