//! The program and the processes that it starts, as one Unix process group.
//!
//! The judge handles no signal. A second process, the *keeper*, waits on a pipe from the judge, and
//! kills the group when that closes. However the judge ends, it does close. The one gap is a
//! SIGKILL after the program has started, and before the keeper is told its group.

use std::io::{self, Read, Write};
use std::os::unix::process::ExitStatusExt as _;
use std::process;

use nix::sys::signal::Signal::{SIGTSTP, SIGTTIN, SIGTTOU};
use nix::sys::signal::{SigSet, SigmaskHow::SIG_BLOCK};
use subprocess::Redirection::{Null, Pipe};
use subprocess::unix::ExitStatusExt as _;
use subprocess::{Exec, ExitStatus, Job};

use super::spawn::in_its_own_group;

/// `echo` says that the `trap` is set. The first `read` gives the group, and the second returns
/// when the pipe closes.
const KEEPER: &str = r#"
    trap '' HUP INT QUIT TERM
    echo
    read -r group && { read -r _; kill -s KILL -- "-$group"; }
"#;

/// To drop it stops the group.
pub struct Group {
    keeper: Job,
    usually_blocked: SigSet,
}

impl Group {
    pub fn new() -> io::Result<Self> {
        // A pause waits until the run is over, as it would stop neither the program nor the clock.
        let usually_blocked = (SIGTSTP | SIGTTIN | SIGTTOU).thread_swap_mask(SIG_BLOCK)?;
        Ok(Self { keeper: start_keeper()?, usually_blocked })
    }

    pub fn start(&self, command: Exec) -> io::Result<Job> {
        // Every signal that can wait does so, until the keeper knows the group. The program doesn't
        // inherit that, as `subprocess` unblocks them all for it.
        let blocked = SigSet::all().thread_swap_mask(SIG_BLOCK)?;
        let job = in_its_own_group(command)??;
        writeln!(self.keeper.stdin.as_ref().expect("it is piped"), "{}", job.pid())?;
        blocked.thread_set_mask()?;
        Ok(job)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.keeper.stdin = None;
        _ = self.keeper.wait();
        _ = self.usually_blocked.thread_set_mask();
    }
}

/// In a group of its own, it gets none of the signals that the terminal sends to the judge.
fn start_keeper() -> io::Result<Job> {
    let sh = Exec::cmd("/bin/sh").args(["-c", KEEPER]).env_clear();
    let no_shell = |why| io::Error::other(format!("the judge needs /bin/sh: {why}"));
    let keeper = in_its_own_group(sh.stdin(Pipe).stdout(Pipe).stderr(Null))?.map_err(no_shell)?;
    keeper.stdout.as_ref().expect("it is piped").read_exact(&mut [0]).map_err(no_shell)?;
    Ok(keeper)
}

/// In the standard library's words, which name a signal.
pub fn in_words(status: ExitStatus) -> io::Result<String> {
    let why = "its status was discarded; start the judge where SIGCHLD is not ignored";
    let raw = status.into_raw().ok_or(io::Error::other(why))?;
    Ok(process::ExitStatus::from_raw(raw).to_string())
}
