//! Starts a process in a group of its own, whatever pause comes meanwhile.
//!
//! A new process is in the judge's group for an instant, with no signal blocked. If Ctrl-Z or
//! SIGSTOP comes to that group just then, it stops, and may do so in its new group, which `fg`
//! doesn't wake. `start` would wait for it for ever. So a second thread wakes it.

use std::sync::mpsc::{self, RecvTimeoutError::Timeout};
use std::{io, thread, time::Duration};

use nix::sys::signal::{Signal::SIGCONT, kill};
use nix::sys::wait::{self, WaitPidFlag, WaitStatus};
use subprocess::{Exec, ExecExt, Job};

/// The outer error is the judge's own, and the inner one is the command's.
pub fn in_its_own_group(command: Exec) -> io::Result<io::Result<Job>> {
    thread::scope(|scope| {
        // The thread ends when `starting` is dropped.
        let (starting, started) = mpsc::channel::<()>();
        let waker = thread::Builder::new().spawn_scoped(scope, move || {
            while started.recv_timeout(Duration::from_millis(10)) == Err(Timeout) {
                if let Ok(WaitStatus::Stopped(child, _)) = stopped_child() {
                    _ = kill(child, SIGCONT);
                }
            }
        });
        let waker = waker.map_err(no_thread)?;
        let job = command.setpgid().start();
        drop(starting);
        // `scope` waits only for the closure, and `join` until the thread is gone. Each thread
        // blocks its own signals, so one left from the keeper's start would take the Ctrl-C that
        // `Group::start` has blocked, and end the judge before the keeper knows the group.
        _ = waker.join();
        Ok(job)
    })
}

fn no_thread(why: io::Error) -> io::Error {
    io::Error::other(format!(
        "the system refused the judge a thread: {why}; check RUST_MIN_STACK, and the limits on \
         processes and memory"
    ))
}

#[cfg(target_os = "linux")]
fn stopped_child() -> nix::Result<WaitStatus> {
    wait::waitid(wait::Id::All, WaitPidFlag::WSTOPPED | WaitPidFlag::WNOHANG)
}

/// nix has no `waitid` for macOS. This call can also take the status of a program that has just
/// ended, and there is then no verdict.
#[cfg(not(target_os = "linux"))]
fn stopped_child() -> nix::Result<WaitStatus> {
    wait::waitpid(None, Some(WaitPidFlag::WUNTRACED | WaitPidFlag::WNOHANG))
}
