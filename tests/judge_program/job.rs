//! A judge that a test can send signals to, at a known point in its program.
//!
//! Each program is a script that shares two pipes with the test. It can `echo >&3`, into the
//! judge's output, and `read <&4`, from the judge's input. That output ends only when the last
//! process has gone, so one that was not stopped gets to say so.

use std::io::{self, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ExitStatus, Stdio};
use std::{thread, time::Duration};

use nix::sys::signal::{Signal, killpg};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::Pid;

use crate::command::{HAND_IN, judge, under};

const RUNNING: &str = "running\n";

/// Says that the program is running, and waits until it is let go.
pub const READY: &str = "echo running >&3; read go <&4";

/// A program that gives a right answer once it is let go. That is more than a pipe holds.
pub fn waiting() -> String {
    let hand_in = HAND_IN.display();
    format!("{READY}; '{hand_in}' solve=15")
}

/// Starts a command with no signal ignored.
pub fn heeding() -> [&'static str; 2] {
    [HAND_IN.to_str().unwrap(), "run-heeding-signals"]
}

/// A judge in a process group of its own, as a shell's job is.
pub struct Job(Child);

impl Job {
    /// It returns at once. `launcher` starts the judge, and `wrapper` the script.
    pub fn spawn(launcher: &[&str], options: &[&str], wrapper: &[&str], script: &str) -> Self {
        let mut judge = judge();
        judge.args(options).arg("15").args(wrapper);
        judge.args(["sh", "-c", &format!("read plates; {script}")]);
        // These tests may be under `nohup` themselves, so the judge starts by `heeding`.
        let sharing = ["sh", "-c", r#"ulimit -c 0; exec "$@" 2>&1 3>&1 4<&0"#, "sh"];
        let mut command = under(&[&heeding(), &sharing[..], launcher].concat(), &judge);
        command.process_group(0).stdin(Stdio::piped()).stdout(Stdio::piped());
        Self(command.spawn().unwrap())
    }

    /// The same, but it returns once `script` is running.
    pub fn start(launcher: &[&str], options: &[&str], wrapper: &[&str], script: &str) -> Self {
        let mut job = Self::spawn(launcher, options, wrapper, script);
        let mut said = [0; RUNNING.len()];
        job.0.stdout.as_mut().unwrap().read_exact(&mut said).unwrap();
        assert_eq!(said, RUNNING.as_bytes());
        job
    }

    pub fn id(&self) -> Pid {
        Pid::from_raw(self.0.id().cast_signed())
    }

    /// To the whole job, as from a terminal.
    pub fn send(&self, signal: Signal) {
        killpg(self.id(), signal).unwrap();
    }

    pub fn let_the_program_go(&mut self) {
        writeln!(self.0.stdin.as_mut().unwrap(), "go").unwrap();
    }

    pub fn wait_for_a_pause(&self, signal: Signal) {
        let status = waitpid(self.id(), Some(WaitPidFlag::WUNTRACED)).unwrap();
        assert_eq!(status, WaitStatus::Stopped(self.id(), signal));
    }

    /// Waits until `signal` has paused the judge, and then for longer than `HASTY` allows.
    pub fn wait_out_a_pause(&self, signal: Signal) {
        self.wait_for_a_pause(signal);
        thread::sleep(Duration::from_secs(4));
    }

    pub fn end(mut self) -> (ExitStatus, String) {
        let printed = io::read_to_string(self.0.stdout.take().unwrap()).unwrap();
        (self.0.wait().unwrap(), printed)
    }

    pub fn assert_passes(self) {
        let (status, printed) = self.end();
        assert_eq!((status.code(), &*printed), (Some(0), "solved in 32767 moves\n"));
    }

    pub fn assert_was_held_up(self) {
        let (status, printed) = self.end();
        assert_eq!(status.code(), Some(2), "{printed}");
        assert!(printed.starts_with("error: the judge was held up"), "{printed}");
    }

    pub fn assert_ends_silently_by(self, signal: Signal) {
        let (status, printed) = self.end();
        assert_eq!((status.signal(), &*printed), (Some(signal as i32), ""), "{signal}");
    }
}
