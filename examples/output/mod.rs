//! Shared by the examples, since `println!` panics when a reader such as `head` stops early.

use std::io::{self, ErrorKind, StdoutLock};

/// Runs `write` on standard output. A closed pipe ends it quietly.
pub fn print(write: impl FnOnce(&mut StdoutLock) -> io::Result<()>) -> io::Result<()> {
    match write(&mut io::stdout().lock()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
