//! In place of `group.rs`, so that the examples build on Windows. There is no group to stop.

use std::io;

use subprocess::{Exec, ExitStatus, Job};

pub struct Group;

impl Group {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn start(&self, command: Exec) -> io::Result<Job> {
        command.start()
    }
}

pub fn in_words(status: ExitStatus) -> io::Result<String> {
    Ok(status.to_string())
}
