//! No pause from the terminal changes a verdict. `job.rs` says how a program talks to its test.

use std::os::unix::process::CommandExt;
use std::process::Stdio;
use std::sync::mpsc;
use std::{thread, time::Duration};

use nix::sys::signal::{Signal::*, killpg};
use nix::unistd::Pid;

use crate::command::{HASTY, PATIENT, command};
use crate::job::{Job, READY, waiting};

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
    let script = format!("{READY}; echo still running >&3");
    let mut job = Job::start(&[], HASTY, &[], &script);
    job.send(SIGTSTP);
    job.wait_out_a_pause(SIGTSTP);
    job.let_the_program_go();
    thread::sleep(Duration::from_secs(1));
    job.send(SIGCONT);
    let (status, printed) = job.end();
    assert_eq!((status.code(), &*printed), (Some(1), "the program did not end within 3s\n"));
}

/// The instants are 10 microseconds apart, and span the starts of the keeper and of the program.
#[test]
fn a_pause_at_any_instant_of_the_start_ends_in_the_verdict() {
    for (instant, pause) in (0..600).zip([SIGTSTP, SIGTTIN, SIGTTOU, SIGSTOP].into_iter().cycle()) {
        let mut judge = command(PATIENT, 1, &["solve=1"]);
        let judge = judge.process_group(0).stdout(Stdio::piped()).spawn().unwrap();
        let group = Pid::from_raw(judge.id().cast_signed());
        for (wait, signal) in [(10 * instant, pause), (2000, SIGCONT)] {
            thread::sleep(Duration::from_micros(wait));
            // It may have ended already.
            _ = killpg(group, signal);
        }
        let (ended, output) = mpsc::channel();
        thread::spawn(move || ended.send(judge.wait_with_output().unwrap()));
        let Ok(output) = output.recv_timeout(Duration::from_secs(60)) else {
            killpg(group, SIGKILL).unwrap();
            panic!("{pause} at instant {instant} hangs the judge");
        };
        assert_eq!((output.status.code(), &*output.stdout), (Some(0), &b"solved in 1 move\n"[..]));
    }
}
