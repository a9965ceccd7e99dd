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

/// The signal comes when the program has started, and the keeper doesn't know its group yet.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn a_signal_at_the_program_s_start_stops_it_too() {
    use crate::support::scratch::Scratch;

    let built = Scratch::new("worst-instant").build(include_str!("../programs/worst_instant.rs"));
    // `LD_PRELOAD` can't hold a path with a space, so the judge runs in the library's folder.
    let folder = built.parent().unwrap().to_str().unwrap();
    let jobs = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGALRM].map(|signal| {
        let to_send = format!("SIGNAL={}", signal as i32);
        let preloading = ["env", "-C", folder, "LD_PRELOAD=./libmain.so", &to_send];
        let (unloading, script) = (["env", "-u", "LD_PRELOAD"], "sleep 30; echo still running >&3");
        (Job::spawn(&preloading, PATIENT, &unloading, script), signal)
    });
    for (job, signal) in jobs {
        job.assert_ends_silently_by(signal);
    }
}

/// The judge's children are the keeper and the program. Here the signal ends the program, so only
/// the keeper can stop its child.
#[cfg(target_os = "linux")]
#[test]
fn the_keeper_outlasts_a_signal_that_is_sent_to_it() {
    for signal in [SIGHUP, SIGINT, SIGTERM] {
        let job = Job::start(&[], PATIENT, &[], &format!("({STUBBORN}) & wait"));
        let children = std::fs::read_to_string(format!("/proc/{0}/task/{0}/children", job.id()));
        let children = Vec::from_iter(children.unwrap().split_whitespace().flat_map(str::parse));
        assert_eq!(children.len(), 2);
        for child in children {
            nix::sys::signal::kill(nix::unistd::Pid::from_raw(child), signal).unwrap();
        }
        job.send(signal);
        job.assert_ends_silently_by(signal);
    }
}

/// The judge blocks them all while it starts the program, and ignores SIGPIPE as Rust programs do.
#[cfg(target_os = "linux")]
#[test]
fn the_program_starts_with_no_signal_blocked_or_ignored() {
    use crate::command::{judge, line_of, under};

    for set in ["SigBlk", "SigIgn"] {
        let mut judge = judge();
        judge.args(PATIENT).args(["1", "grep", set, "/proc/self/status"]);
        // The judge quotes that line, as it is no move.
        let line = line_of(under(&heeding(), &judge));
        let digits = &line.split_once(&format!(r"{set}:\t")).expect(&line).1[..16];
        // Signals 32 and 33 are the C library's, which `heeding` can't reset.
        assert_eq!(u64::from_str_radix(digits, 16).unwrap() & !(0b11 << 31), 0, "{line}");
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
