//! The first step: run the program, and keep all that it prints.

#[cfg_attr(windows, path = "windows.rs")]
mod group;
#[cfg(unix)]
mod spawn;

use std::io;
use std::time::{Duration, Instant};

use subprocess::{Exec, Job, Redirection::Pipe};

use crate::options::Options;
use crate::record::{End, MOST_OUTPUT, Record};
use group::Group;

pub fn run(options: &Options) -> Result<Record, String> {
    let command = Exec::cmd(&options.command).args(&options.arguments).detached();
    let piped = command.stdin(format!("{}\n", options.plates)).stdout(Pipe).stderr(Pipe);
    let group = Group::new().map_err(|why| why.to_string())?;
    let mut job = group.start(piped).map_err(|why| {
        let is_an_option = options.command.as_encoded_bytes().starts_with(b"-");
        let hint = if is_an_option { "; options go ahead of PLATES" } else { "" };
        format!("can't start the command {:?}: {why}{hint}", options.command)
    })?;
    let record = watch(&mut job, options.time_limit);
    // The group is stopped on return, but the program may have left it.
    _ = job.kill();
    record.map_err(|why| format!("can't learn how the program ended: {why}"))
}

/// Reads until the pipes close, and not just until the program ends: its last lines may still be
/// on their way, through a child such as `tee`.
fn watch(job: &mut Job, time_limit: Duration) -> io::Result<Record> {
    let (started, mut stdout, mut stderr) = (Instant::now(), Vec::new(), Vec::new());
    let mut pipes = job.communicate()?.limit_time(time_limit).limit_size(MOST_OUTPUT + 1);
    match pipes.read_to(&mut stdout, &mut stderr) {
        // That is no fault if the program has ended, and only a child holds a pipe.
        Err(why) if why.kind() == io::ErrorKind::TimedOut => {}
        result => result?,
    }
    let end = if stdout.len() + stderr.len() > MOST_OUTPUT {
        End::TooMuchOutput
    } else if let Some(status) = job.wait_timeout(time_limit.saturating_sub(started.elapsed()))? {
        if status.success() { End::Success } else { End::Failure(group::in_words(status)?) }
    } else {
        End::OutOfTime
    };
    Ok(Record { stdout, stderr, end })
}
