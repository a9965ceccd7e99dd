//! No signal leaves the program running. `job.rs` says how a program talks to its test.

use nix::sys::signal::Signal::*;

use crate::command::PATIENT;
use crate::job::{Job, heeding, waiting};

/// A program that ignores what it can, and has a child that does too.
const STUBBORN: &str = "trap '' HUP INT QUIT TERM USR1
    { echo running >&3; sleep 30; echo still running >&3; } & wait";

#[test]
fn a_signal_that_ends_the_judge_stops_the_group() {
    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGKILL] {
        let job = Job::start(&[], PATIENT, &[], STUBBORN);
        job.send(signal);
        job.assert_ends_silently_by(signal);
    }
}

/// bash goes on with its loop unless the command itself was ended by the signal.
#[test]
fn ctrl_c_ends_a_shell_s_loop() {
    let in_a_loop = ["bash", "-c", r#"for once in 1; do "$@"; done; echo went on"#, "bash"];
    let job = Job::start(&in_a_loop, PATIENT, &[], STUBBORN);
    job.send(SIGINT);
    job.assert_ends_silently_by(SIGINT);
}

/// The program heeds signals again, as Node does, and anything under `timeout`.
#[test]
fn a_signal_that_was_ignored_changes_nothing() {
    let ignoring = ["sh", "-c", r#"trap '' INT TERM; exec "$@""#, "sh"];
    for (launcher, signal) in [(&["nohup"][..], SIGHUP), (&ignoring, SIGINT), (&ignoring, SIGTERM)]
    {
        let mut job = Job::start(launcher, PATIENT, &heeding(), &format!("{}; sleep 1", waiting()));
        job.send(signal);
        job.let_the_program_go();
        job.assert_passes();
    }
}
