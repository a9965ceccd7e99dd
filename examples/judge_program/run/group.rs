//! The program and the processes that it starts, as one Unix process group.
//!
//! The judge handles no signal. A second process, the *keeper*, waits on a pipe from the judge, and
//! kills the group when that closes. However the judge ends, it does close.

use std::io::{self, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt as _};
use std::process::{self, Child, Command, Stdio};

use nix::sys::signal::Signal::{SIGTSTP, SIGTTIN, SIGTTOU};
use nix::sys::signal::{SigSet, SigmaskHow::SIG_BLOCK};
use subprocess::unix::ExitStatusExt as _;
use subprocess::{Exec, ExecExt, ExitStatus, Job};

/// The first `read` gives the group, and the second returns when the pipe closes.
const KEEPER: &str = r#"read -r group && { read -r _; kill -s KILL -- "-$group"; }"#;

/// To drop it stops the group.
pub struct Group {
    keeper: Child,
    usually_blocked: SigSet,
}

pub fn start(command: Exec) -> io::Result<(Job, Group)> {
    let mut sh = Command::new("/bin/sh");
    sh.args(["-c", KEEPER]).env_clear().stdin(Stdio::piped()).stderr(Stdio::null());
    // In a group of its own, it gets none of the signals that the terminal sends to the judge.
    let keeper = sh.process_group(0).spawn();
    let keeper =
        keeper.map_err(|why| io::Error::other(format!("the judge needs /bin/sh: {why}")))?;

    // Every signal that can wait does so, until the keeper knows the group.
    let group = Group { keeper, usually_blocked: SigSet::all().thread_swap_mask(SIG_BLOCK)? };
    let job = command.setpgid().start()?;
    writeln!(group.keeper.stdin.as_ref().expect("it is piped"), "{}", job.pid())?;
    // A pause waits until the run is over, as it would stop neither the program nor the clock.
    (group.usually_blocked | SIGTSTP | SIGTTIN | SIGTTOU).thread_set_mask()?;
    Ok((job, group))
}

impl Drop for Group {
    fn drop(&mut self) {
        // `wait` closes the pipe first.
        _ = self.keeper.wait();
        _ = self.usually_blocked.thread_set_mask();
    }
}

/// In the standard library's words, which name a signal.
pub fn in_words(status: ExitStatus) -> io::Result<String> {
    let why = "its status was discarded; start the judge where SIGCHLD is not ignored";
    let raw = status.into_raw().ok_or(io::Error::other(why))?;
    Ok(process::ExitStatus::from_raw(raw).to_string())
}
