//! The first step: run the program, and keep all that it prints.

mod clock;
#[cfg_attr(windows, path = "windows.rs")]
mod group;
#[cfg(unix)]
mod spawn;

use std::io;
use std::time::{Duration, Instant};

use subprocess::{Exec, ExitStatus, Job, Redirection::Pipe};

use crate::options::Options;
use crate::record::{End, MOST_OUTPUT, Record};
use clock::{Clock, Seen, TICK};
use group::Group;

pub fn run(options: &Options) -> Result<Record, String> {
    let command = Exec::cmd(&options.command).args(&options.arguments).detached();
    let piped = command.stdin(format!("{}\n", options.plates)).stdout(Pipe).stderr(Pipe);
    let group = Group::new().map_err(|why| why.to_string())?;
    let zero = Instant::now();
    let mut job = group.start(piped).map_err(|why| {
        let is_an_option = options.command.as_encoded_bytes().starts_with(b"-");
        let hint = if is_an_option { "; options go ahead of PLATES" } else { "" };
        format!("can't start the command {:?}: {why}{hint}", options.command)
    })?;
    let mut clock = Clock::new(zero, options.time_limit);
    let record = watch(&mut job, &mut clock);
    // The group is stopped on return, but the program may have left it.
    _ = job.kill();
    let record = record.map_err(|why| format!("can't learn how the program ended: {why}"))?;
    // Too much output fails at any time, and to read it all may be what held the judge up.
    if !clock.can_tell() && !matches!(record.end, End::TooMuchOutput) {
        return Err(format!(
            "the judge was held up, as by SIGSTOP or a busy machine, so it can't tell whether the \
             program ends within {:?}; judge it again",
            options.time_limit
        ));
    }
    Ok(record)
}

/// Reads until the pipes close, and not just until the program ends: its last lines may still be
/// on their way, through a child such as `tee`. The last look starts once the time is up.
fn watch(job: &mut Job, clock: &mut Clock) -> io::Result<Record> {
    let (mut pipes, mut stdout, mut stderr) = (job.communicate()?, Vec::new(), Vec::new());
    let mut are_closed = false;
    let end = loop {
        let left = clock.left();
        let status = job.wait_timeout(if are_closed { left } else { Duration::ZERO })?;
        let room = MOST_OUTPUT + 1 - stdout.len() - stderr.len();
        pipes = pipes.limit_time(left.min(TICK)).limit_size(room);
        are_closed = match pipes.read_to(&mut stdout, &mut stderr) {
            Ok(()) => true,
            Err(why) if why.kind() == io::ErrorKind::TimedOut => false,
            Err(why) => return Err(why),
        };
        let seen = Seen { has_ended: status.is_some(), stdout: stdout.len(), stderr: stderr.len() };
        clock.look(Instant::now(), seen);
        match status {
            _ if stdout.len() + stderr.len() > MOST_OUTPUT => break End::TooMuchOutput,
            None if left.is_zero() => break End::OutOfTime,
            // It is no fault if the program has ended, and only a child holds a pipe to the last.
            Some(status) if are_closed || left.is_zero() => break end_with(status)?,
            _ => {}
        }
    };
    Ok(Record { stdout, stderr, end })
}

fn end_with(status: ExitStatus) -> io::Result<End> {
    Ok(if status.success() { End::Success } else { End::Failure(group::in_words(status)?) })
}
