//! The program and the processes that it starts, as one Unix process group.

use std::io::{self, Write};
use std::os::unix::process::ExitStatusExt as _;
use std::sync::Mutex;
use std::{process, thread};

use nix::sys::signal::Signal::{SIGHUP, SIGINT, SIGKILL, SIGTERM};
use nix::sys::signal::{SigSet, Signal, killpg, raise};
use nix::unistd::Pid;
use subprocess::unix::ExitStatusExt as _;
use subprocess::{Exec, ExecExt, ExitStatus, Job};

/// The group, until it is stopped.
static GROUP: Mutex<Option<Pid>> = Mutex::new(None);

/// In a group of its own, the program gets no signal from the terminal. So a thread takes ours.
pub fn start(command: Exec) -> io::Result<Job> {
    let signals = SigSet::from_iter([SIGINT, SIGTERM, SIGHUP]);
    signals.thread_block()?;
    let job = command.setpgid().start()?;
    *GROUP.lock().expect("no thread panics") = Some(Pid::from_raw(job.pid().cast_signed()));
    thread::spawn(move || {
        while let Ok(signal) = signals.wait() {
            obey(signal);
        }
    });
    Ok(job)
}

pub fn stop(job: &Job) {
    // These fail if no process is left. The second is for a program that has left its group.
    _ = GROUP.lock().expect("no thread panics").take().map(|group| killpg(group, SIGKILL));
    _ = job.kill();
}

/// It holds the lock to the end, so that the judge can't blame the program for being killed.
fn obey(signal: Signal) {
    let group = GROUP.lock().expect("no thread panics");
    if signal == SIGHUP {
        // The program and the judge both get it. That ends them, or under `nohup`, does nothing.
        let hang_up = SigSet::from(SIGHUP);
        _ = group.map(|group| killpg(group, SIGHUP));
        _ = hang_up.thread_unblock().and(raise(SIGHUP)).and(hang_up.thread_block());
    } else {
        _ = group.map(|group| killpg(group, SIGKILL));
        _ = writeln!(io::stderr(), "error: the judge was interrupted");
        process::exit(2);
    }
}

/// In the standard library's words, which name a signal.
pub fn in_words(status: ExitStatus) -> io::Result<String> {
    let why = "its status was discarded; start the judge where SIGCHLD is not ignored";
    let raw = status.into_raw().ok_or(io::Error::other(why))?;
    Ok(process::ExitStatus::from_raw(raw).to_string())
}
