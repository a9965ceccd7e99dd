//! No pause changes a verdict. `job.rs` says how a program talks to its test.

use std::{thread, time::Duration};

use nix::sys::signal::Signal::*;

use crate::command::HASTY;
use crate::job::{Job, waiting};

/// The pause falls between the run and the judging, so this shows too that only the run is timed.
#[test]
fn a_pause_fails_no_right_program() {
    thread::scope(|scope| {
        for signal in [SIGTSTP, SIGTTIN, SIGTTOU] {
            scope.spawn(move || {
                let mut job = Job::start(&[], HASTY, &[], &waiting());
                job.send(signal);
                job.let_the_program_go();
                job.wait_out_a_pause(signal);
                job.send(SIGCONT);
                job.assert_passes();
            });
        }
    });
}

/// The program is let go in the pause, past its limit, so it must have been stopped by then.
#[test]
fn a_pause_passes_no_slow_program() {
    let script = "echo running >&3; read go <&4; echo still running >&3";
    let mut job = Job::start(&[], HASTY, &[], script);
    job.send(SIGTSTP);
    job.wait_out_a_pause(SIGTSTP);
    job.let_the_program_go();
    thread::sleep(Duration::from_secs(1));
    job.send(SIGCONT);
    let (status, printed) = job.end();
    assert_eq!((status.code(), &*printed), (Some(1), "the program did not end within 3s\n"));
}
