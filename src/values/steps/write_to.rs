//! Printing at the speed of the pipe: a tower's text repeats, so it is formatted once.

use std::io::{self, Write};
use std::string::String;
use std::{array, format};

use crate::values::{Source, Steps, Transfer, ones};

/// The text of this many plates is 74 KB, about what a pipe takes at once.
const UPPER_PLATES: u8 = 12;

impl Steps {
    /// Writes the same bytes as `Display`, in large blocks, and flushes. A tower of any height
    /// takes under a megabyte of memory. Needs the `std` feature.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// let mut text = Vec::new();
    /// Tower::<U1>::STEPS.write_to(&mut text)?;
    /// assert_eq!(text, b"plate-1, (0 => 2)\n");
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The writer's first error, such as a closed pipe, ends the writing and is returned.
    #[cfg_attr(docsrs, doc(cfg(feature = "std")))]
    pub fn write_to(&self, mut writer: impl Write) -> io::Result<()> {
        match self.source {
            Source::Tower(tower) if tower.plates > UPPER_PLATES => {
                write_by_turns(tower, &mut writer)?
            }
            _ => write!(writer, "{self}")?,
        }
        writer.flush()
    }
}

/// Writes each turn of the upper plates from its ready text, with the next move put on the end.
fn write_by_turns(tower: Transfer, writer: &mut dyn Write) -> io::Result<()> {
    let mut texts = turn_texts(tower, UPPER_PLATES);
    let turn_len = texts[0].len();
    for turn in 0..=tower.len() >> UPPER_PLATES {
        let text = &mut texts[(turn % 3) as usize];
        text.truncate(turn_len);
        let next = (turn << UPPER_PLATES) + ones(UPPER_PLATES);
        if next < tower.len() {
            text.push_str(&format!("{}\n", tower.step(next)));
        }
        writer.write_all(text.as_bytes())?;
    }
    Ok(())
}

/// The text of the top plates' three turns. Each is two turns of one plate fewer, around one line.
fn turn_texts(tower: Transfer, plates: u8) -> [String; 3] {
    if plates == 0 {
        return Default::default();
    }
    let upper = turn_texts(tower, plates - 1);
    array::from_fn(|turn| {
        let (away, back) = (&upper[2 * turn % 3], &upper[(2 * turn + 1) % 3]);
        format!("{away}{}\n{back}", tower.upper(plates, turn as u128).middle())
    })
}
