//! A number as a user wrote it, held whole until it is known to fit a byte.

use super::message::{Message, Phrase, message, out_of_range, shortened};
use crate::values::{MAX_PEGS, MAX_PLATES};

/// A value of any integer type. Neither `i128` nor `u128` holds them all.
#[derive(Clone, Copy)]
pub struct Integer {
    negative: bool,
    size: u128,
}

impl Integer {
    pub(crate) const fn new(size: u128) -> Self {
        Self { negative: false, size }
    }

    /// The value of an expression, from its `text`, from `expression as i128`, and from its sign.
    ///
    /// The cast alone would turn `u128::MAX` into -1. And a literal is read from its text, since
    /// rustc takes it for an `i32`, and may have cut it to fit.
    pub const fn of(text: &str, cast: i128, positive: bool) -> Self {
        match Self::read(text) {
            Some(literal) => literal,
            None if positive => Self::new(cast as u128),
            None => Self { negative: cast < 0, size: cast.unsigned_abs() },
        }
    }

    /// An integer literal, such as `3`, `-1`, `0x10` or `1_000u16`.
    const fn read(text: &str) -> Option<Self> {
        let (negative, text) = match text.as_bytes() {
            [b'-', digits @ ..] => (true, digits),
            digits => (false, digits),
        };
        let (radix, mut text) = match text {
            [b'0', b'x', digits @ ..] => (16, digits),
            [b'0', b'o', digits @ ..] => (8, digits),
            [b'0', b'b', digits @ ..] => (2, digits),
            [b'0'..=b'9', ..] => (10, text),
            _ => return None,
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
        match text {
            [] => {}
            [b'u' | b'i', bits @ ..]
                if matches!(bits, b"8" | b"16" | b"32" | b"64" | b"128" | b"size") => {}
            _ => return None,
        }
        Some(Self { negative: negative && size > 0, size })
    }

    /// The literal `text` as a byte, or why it is no `noun`.
    pub(crate) const fn read_in_range(
        text: &str,
        noun: &str,
        least: u8,
        most: u8,
    ) -> Result<u8, Message> {
        match Self::read(text) {
            Some(number) => number.in_range(noun, least, most),
            None => Err(message!(
                "{} {} is not an integer: write one from {} to {}",
                noun,
                shortened(text),
                least,
                most
            )),
        }
    }

    /// The number as a byte, refusing what `as u8` would cut.
    pub(crate) const fn in_range(self, noun: &str, least: u8, most: u8) -> Result<u8, Message> {
        if !self.negative && least as u128 <= self.size && self.size <= most as u128 {
            Ok(self.size as u8)
        } else {
            let sign = if self.negative { "-" } else { "" };
            let value: Phrase = message!("{}{}", sign, self.size);
            Err(out_of_range!(noun, value, least, most))
        }
    }

    pub(crate) const fn plate(self) -> Result<u8, Message> {
        self.in_range("plate", 1, MAX_PLATES)
    }

    pub(crate) const fn peg(self) -> Result<u8, Message> {
        self.in_range("peg", 0, MAX_PEGS - 1)
    }
}
