//! In place of `group.rs`, so that the examples build on Windows. There is no group to stop.

use std::io;

use subprocess::{Exec, ExitStatus, Job};

pub fn start(command: Exec) -> io::Result<(Job, ())> {
    Ok((command.start()?, ()))
}

pub fn in_words(status: ExitStatus) -> io::Result<String> {
    Ok(status.to_string())
}
