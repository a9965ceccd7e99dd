//! `Steps` as text: every move for `Display`, and a summary for `Debug`.

use core::fmt;

use super::walk::to_word;
use crate::values::{Source, Step, Steps};

/// Standard output makes a system call for each write that ends a line, so lines go out in bulk.
/// The buffer is on the stack, where a thread may have only 16 KB.
#[cfg(feature = "std")]
impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use crate::values::MAX_TEXT;
        use crate::values::message::as_str;

        // In a `let` of its own: a debug build would copy it out of a tuple.
        let mut buffer = [0; 4096];
        let mut filled = 0;
        for step in self {
            if filled + MAX_TEXT >= buffer.len() {
                f.write_str(as_str(&buffer[..filled]))?;
                filled = 0;
            }
            filled += step.write_text(buffer[filled..].first_chunk_mut().expect("there is room"));
            buffer[filled] = b'\n';
            filled += 1;
        }
        f.write_str(as_str(&buffer[..filled]))
    }
}

/// With no operating system, writes are cheap and the stack is dear.
#[cfg(not(feature = "std"))]
impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.len()).try_for_each(|index| writeln!(f, "{}", self.source.step(index)))
    }
}

/// Up to this many moves are all shown, and of more, the first three.
const SHOWN_WHOLE: u128 = 8;

/// A tower's length and first moves tell it from any other. Two lists may differ anywhere, so a
/// long one has a checksum too.
impl fmt::Debug for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_shortened = self.len() > SHOWN_WHOLE;
        write!(f, "Steps {{ len: {}, moves: [", self.len())?;
        for (index, step) in self.iter().take(if is_shortened { 3 } else { usize::MAX }).enumerate()
        {
            write!(f, "{}{step}", if index == 0 { "" } else { "; " })?;
        }
        match self.source {
            _ if !is_shortened => write!(f, "] }}"),
            Source::Tower(_) => write!(f, "; ..] }}"),
            Source::List(_) => write!(f, "; ..], checksum: {:08x} }}", self.iter().fold(0, mix)),
        }
    }
}

fn mix(checksum: u32, step: Step) -> u32 {
    // Any large odd factor spreads a step over all the bits, and loses none.
    (checksum ^ to_word(step)).wrapping_mul(0x9E37_79B1)
}
