//! Numbers as a user wrote them, and the one check of their range.

use const_panic::{FmtArg, PanicVal};

use super::message::{Message, Phrase, format, message, out_of_range, shortened};
use crate::values::{MAX_PEGS, MAX_PLATES, Step, const_try};

/// What a user wrote for a number, kept as it is until it is known to fit a byte.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "reachable only through `__private`")]
pub enum Unchecked {
    /// A value of any integer type. Neither `i128` nor `u128` holds them all.
    Integer { negative: bool, size: u128 },
    /// A `char`, which may name a peg.
    Letter(char),
    /// A literal that is no integer.
    Other(&'static str),
}

impl Unchecked {
    #[inline]
    pub(crate) const fn new(size: u128) -> Self {
        Self::Integer { negative: false, size }
    }

    #[inline]
    pub(crate) const fn signed(number: i128) -> Self {
        // `unsigned_abs` is several calls, and rustc allows a const only so many.
        let size = if number < 0 { !(number as u128) + 1 } else { number as u128 };
        Self::Integer { negative: number < 0, size }
    }

    /// The value of an expression, from its `text`, from `expression as i128`, and from its sign.
    ///
    /// The cast alone would turn `u128::MAX` into -1. And a literal is read from its text, since
    /// rustc takes it for an `i32`, and may have cut it to fit.
    pub const fn of(text: &'static str, cast: i128, positive: bool) -> Self {
        match Self::read(text) {
            Self::Other(_) if positive => Self::new(cast as u128),
            Self::Other(_) => Self::signed(cast),
            literal => literal,
        }
    }

    /// An integer literal, such as `3`, `-1`, `0x10` or `1_000u16`.
    pub(crate) const fn read(literal: &'static str) -> Self {
        let (negative, text) = match literal.as_bytes() {
            [b'-', digits @ ..] => (true, digits),
            digits => (false, digits),
        };
        let (radix, mut text) = match text {
            [b'0', b'x', digits @ ..] => (16, digits),
            [b'0', b'o', digits @ ..] => (8, digits),
            [b'0', b'b', digits @ ..] => (2, digits),
            [b'0'..=b'9', ..] => (10, text),
            _ => return Self::Other(literal),
        };
        let mut size = 0_u128;
        while let [byte, ref later @ ..] = *text {
            match (byte as char).to_digit(radix) {
                Some(digit) => {
                    size = size.saturating_mul(radix as u128).saturating_add(digit as u128)
                }
                None if byte == b'_' => {}
                None => break,
            }
            text = later;
        }
        let (None | Some((b'u' | b'i', b"8" | b"16" | b"32" | b"64" | b"128" | b"size"))) =
            text.split_first()
        else {
            return Self::Other(literal);
        };
        Self::Integer { negative: negative && size > 0, size }
    }

    /// The number, if it is from 0 to 255.
    #[inline]
    pub(crate) const fn byte(self) -> Option<u8> {
        match self {
            Self::Integer { negative: false, size: size @ 0..=255 } => Some(size as u8),
            _ => None,
        }
    }

    /// 0 for `'A'`, and so on to `'Z'`. Anything else stays as it is.
    #[inline]
    pub(crate) const fn unlettered(self) -> Self {
        match self {
            Self::Letter(letter @ 'A'..='Z') => Self::new(letter as u128 - 'A' as u128),
            other => other,
        }
    }

    /// As it would be written in Rust: `-1`, or `'a'`.
    pub(crate) const fn quote(self) -> Phrase {
        match self {
            Self::Integer { negative, size } => {
                message!("{}{}", if negative { "-" } else { "" }, size)
            }
            Self::Letter(letter) => format("{}", &[PanicVal::from_char(letter, FmtArg::DEBUG)]),
            Self::Other(text) => shortened(text),
        }
    }

    /// The number as a byte, or why it is no `noun`.
    pub(crate) const fn in_range(self, noun: &str, least: u8, most: u8) -> Result<u8, Message> {
        match (self.byte(), self) {
            (Some(byte), _) if least <= byte && byte <= most => Ok(byte),
            (_, Self::Integer { .. }) => Err(out_of_range!(noun, self.quote(), least, most)),
            _ => Err(message!(
                "{} {} is not an integer: write one from {} to {}",
                noun,
                self.quote(),
                least,
                most
            )),
        }
    }

    pub(crate) const fn plate(self) -> Result<u8, Message> {
        self.in_range("plate", 1, MAX_PLATES)
    }

    pub(crate) const fn peg(self) -> Result<u8, Message> {
        self.in_range("peg", 0, MAX_PEGS - 1)
    }
}

/// A plate and two pegs as a step, or which of them is out of range.
pub const fn check_move([plate, from, to]: [Unchecked; 3]) -> Result<Step, Message> {
    Ok(Step {
        plate: const_try!(plate.plate()),
        from: const_try!(from.peg()),
        to: const_try!(to.peg()),
    })
}

/// `check_move`, of numbers that are known to be integers.
pub const fn check_numbers([plate, from, to]: [u128; 3]) -> Result<Step, Message> {
    check_move([Unchecked::new(plate), Unchecked::new(from), Unchecked::new(to)])
}
