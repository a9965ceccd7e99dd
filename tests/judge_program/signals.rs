//! No signal changes a verdict, or leaves the program running.
//!
//! Each program is a script that shares two pipes with the test. It can `echo >&3`, into the
//! judge's output, and `read <&4`, from the judge's input. That output ends only when the last
//! process has gone, so one that was not stopped gets to say so.

use std::io::{self, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ExitStatus, Stdio};
use std::{thread, time::Duration};

use nix::sys::signal::Signal::{self, *};
use nix::sys::signal::killpg;
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::Pid;

use crate::command::{HAND_IN, HASTY, PATIENT, judge, under};

const RUNNING: &str = "running\n";

/// A program that ignores what it can, and has a child that does too.
const STUBBORN: &str = "trap '' HUP INT QUIT TERM USR1
    { echo running >&3; sleep 30; echo still running >&3; } & wait";

/// A program that gives a right answer once it is let go. That is more than a pipe holds.
fn waiting() -> String {
    let hand_in = HAND_IN.display();
    format!("echo running >&3; read go <&4; '{hand_in}' solve=15")
}

/// Starts a command with no signal ignored.
fn heeding() -> [&'static str; 2] {
    [HAND_IN.to_str().unwrap(), "run-heeding-signals"]
}

/// A judge in a process group of its own, as a shell's job is.
struct Job(Child);

impl Job {
    /// It returns once `script` is running. `launcher` starts the judge, and `wrapper` the script.
    fn start(launcher: &[&str], options: &[&str], wrapper: &[&str], script: &str) -> Self {
        let mut judge = judge();
        judge.args(options).arg("15").args(wrapper);
        judge.args(["sh", "-c", &format!("read plates; {script}")]);
        // These tests may be under `nohup` themselves, so the judge starts by `heeding`.
        let sharing = ["sh", "-c", r#"ulimit -c 0; exec "$@" 3>&1 4<&0"#, "sh"];
        let mut command = under(&[&heeding(), &sharing[..], launcher].concat(), &judge);
        command.process_group(0).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut said = [0; RUNNING.len()];
        child.stdout.as_mut().unwrap().read_exact(&mut said).unwrap();
        assert_eq!(said, RUNNING.as_bytes());
        Self(child)
    }

    fn id(&self) -> Pid {
        Pid::from_raw(self.0.id().cast_signed())
    }

    /// To the whole job, as from a terminal.
    fn send(&self, signal: Signal) {
        killpg(self.id(), signal).unwrap();
    }

    fn let_the_program_go(&mut self) {
        writeln!(self.0.stdin.as_mut().unwrap(), "go").unwrap();
    }

    /// Waits until `signal` has paused the judge, and then for longer than `HASTY` allows.
    fn wait_out_a_pause(&self, signal: Signal) {
        let status = waitpid(self.id(), Some(WaitPidFlag::WUNTRACED)).unwrap();
        assert_eq!(status, WaitStatus::Stopped(self.id(), signal));
        thread::sleep(Duration::from_secs(4));
    }

    fn end(mut self) -> (ExitStatus, String) {
        let printed = io::read_to_string(self.0.stdout.take().unwrap()).unwrap();
        (self.0.wait().unwrap(), printed)
    }

    fn assert_passes(self) {
        let (status, printed) = self.end();
        assert_eq!((status.code(), &*printed), (Some(0), "solved in 32767 moves\n"));
    }

    fn assert_ends_silently_by(self, signal: Signal) {
        let (status, printed) = self.end();
        assert_eq!((status.signal(), &*printed), (Some(signal as i32), ""), "{signal}");
    }
}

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
