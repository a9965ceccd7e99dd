//! The running program, and the processes that it starts. To read it is to read what it prints.
//!
//! A read of a pipe can block for ever, so each pipe has a thread that nobody waits for. The
//! judge's own thread looks at the clock, and at the program, between the pieces that it is sent.

use std::error::Error;
use std::io::{self, Cursor, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::judge::lines::{Lines, quoted};
use crate::options::Options;

/// How long one wait for output lasts.
const PAUSE: Duration = Duration::from_millis(5);

/// How many more waits there are once the program is stopped. A few of them empty its pipes, which
/// then close. The rest run out only if a process has left the group, and holds a pipe open.
const LAST_WAITS: u32 = 64;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy)]
pub enum End {
    Exited(ExitStatus),
    TimedOut,
}

pub struct Program {
    group: Box<dyn ChildWrapper>,
    started: Instant,
    time_limit: Duration,
    end: Option<End>,
    last_waits: u32,
    /// It is disconnected once both pipes have closed.
    pieces: Receiver<Vec<u8>>,
    piece: Cursor<Vec<u8>>,
    last_complaint: Arc<Mutex<Vec<u8>>>,
}

impl Program {
    pub fn start(options: &Options) -> Result<Self, Box<dyn Error>> {
        // In a group of its own, the program gets no Ctrl-C from the terminal. We must stop it.
        ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Relaxed))?;
        let mut group = spawn_group(options).map_err(|why| {
            let is_an_option = options.command.as_encoded_bytes().starts_with(b"-");
            let hint = if is_an_option { "; options go ahead of PLATES" } else { "" };
            format!("can't start the command {:?}: {why}{hint}", options.command)
        })?;

        let input = format!("{}\n", options.plates);
        // That fails if the program has ended without reading it, which it may.
        _ = group.stdin().take().expect("it is piped").write_all(input.as_bytes());

        // With no room for a queue, output waits in the pipe until the judge is ready for it.
        let (sender, pieces) = mpsc::sync_channel(0);
        let last_complaint = Arc::default();
        keep_last_line(
            group.stderr().take().expect("it is piped"),
            &last_complaint,
            sender.clone(),
        );
        pass_on(group.stdout().take().expect("it is piped"), sender);

        Ok(Self {
            group,
            started: Instant::now(),
            time_limit: options.time_limit,
            end: None,
            last_waits: LAST_WAITS,
            pieces,
            piece: Cursor::default(),
            last_complaint,
        })
    }

    /// How it ended. That is known by the time that its output ends.
    pub fn end(&self) -> Option<End> {
        self.end
    }

    /// The last line of its standard error that is not blank, in quotes.
    pub fn last_complaint(&self) -> Option<String> {
        let line = self.last_complaint.lock().expect("no thread panics");
        (!line.is_empty()).then(|| quoted(&line))
    }

    /// Stops the whole group, if the program has ended or its time is up.
    fn look(&mut self) -> io::Result<()> {
        if IS_INTERRUPTED.load(Relaxed) {
            return Err(io::Error::other("the judge was interrupted"));
        }
        if self.end.is_none() {
            let is_late = self.started.elapsed() > self.time_limit;
            self.end = self.group.try_wait()?.map(End::Exited).or(is_late.then_some(End::TimedOut));
            if self.end.is_some() {
                self.stop();
            }
        }
        Ok(())
    }

    fn stop(&mut self) {
        // That fails if no process is left.
        _ = self.group.start_kill();
    }
}

impl Read for Program {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.piece.read(buffer)?;
            if count > 0 || self.last_waits == 0 {
                return Ok(count);
            }
            self.look()?;
            self.last_waits -= u32::from(self.end.is_some());
            match self.pieces.recv_timeout(PAUSE) {
                Ok(piece) => self.piece = Cursor::new(piece),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) if self.end.is_some() => self.last_waits = 0,
                Err(RecvTimeoutError::Disconnected) => thread::sleep(PAUSE),
            }
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if self.end.is_none() {
            self.stop();
        }
    }
}

fn spawn_group(options: &Options) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = CommandWrap::with_new(&options.command, |command| {
        command.args(&options.arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    });
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn()
}

fn pass_on(mut pipe: impl Read + Send + 'static, sender: SyncSender<Vec<u8>>) {
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(count @ 1..) = pipe.read(&mut buffer)
            && sender.send(buffer[..count].to_vec()).is_ok()
        {}
    });
}

/// It sends nothing, but holds `sender` until the pipe closes.
fn keep_last_line(
    pipe: impl Read + Send + 'static,
    last: &Arc<Mutex<Vec<u8>>>,
    sender: SyncSender<Vec<u8>>,
) {
    let (mut lines, last) = (Lines::new(pipe), Arc::clone(last));
    thread::spawn(move || {
        while let Ok(true) = lines.advance() {
            lines.line().clone_into(&mut last.lock().expect("no thread panics"));
        }
        drop(sender);
    });
}
