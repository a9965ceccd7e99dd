//! In place of `group.rs`, so that the examples build on Windows. It stops only the first process.

use std::io;

use subprocess::{Exec, ExitStatus, Job};

pub fn start(command: Exec) -> io::Result<Job> {
    command.start()
}

pub fn stop(job: &Job) {
    _ = job.kill();
}

pub fn in_words(status: ExitStatus) -> io::Result<String> {
    Ok(status.to_string())
}
