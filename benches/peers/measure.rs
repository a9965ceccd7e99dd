//! CPU time and peak memory of a command, with the processes that it starts.

use std::fmt;
use std::hash::{DefaultHasher, Hasher};
use std::io::Read;
use std::process::{Command, Stdio};

use wait4::Wait4;

use crate::Result;

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub megabytes: f64,
}

/// Two cells of a Markdown table.
impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = if self.seconds < 0.1 { 1 } else { 0 };
        write!(f, "{:.decimals$} ms | {:.0} MB", self.seconds * 1e3, self.megabytes)
    }
}

/// Each command's median cost. They take turns, so that a busy spell slows them all.
pub fn interleave(commands: &mut [Command], rounds: usize) -> Result<Vec<Cost>> {
    let mut samples = vec![Vec::new(); commands.len()];
    for _ in 0..rounds {
        for (command, samples) in commands.iter_mut().zip(&mut samples) {
            samples.push(run(command, |_| {})?);
        }
    }
    Ok(samples.iter().map(|samples| median(samples)).collect())
}

/// The median cost of a command that needs setting up each time.
pub fn repeat(rounds: usize, set_up: impl Fn() -> Result<Command>) -> Result<Cost> {
    let samples: Result<Vec<Cost>> = (0..rounds).map(|_| run(&mut set_up()?, |_| {})).collect();
    Ok(median(&samples?))
}

/// The length and hash of what a command prints. Keeping the bytes would grow this process, and
/// Linux counts that in the peak memory of the commands that it starts.
pub fn output_of(command: &mut Command) -> Result<(usize, u64)> {
    let (mut length, mut hasher) = (0, DefaultHasher::new());
    run(command, |bytes| {
        length += bytes.len();
        hasher.write(bytes);
    })?;
    Ok((length, hasher.finish()))
}

fn run(command: &mut Command, mut read: impl FnMut(&[u8])) -> Result<Cost> {
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    let (mut pipe, mut buffer) = (child.stdout.take().expect("it is piped"), vec![0; 1 << 17]);
    while let count @ 1.. = pipe.read(&mut buffer)? {
        read(&buffer[..count]);
    }
    let end = child.wait4()?;
    if !end.status.success() {
        return Err(format!("{command:?} failed: {}", end.status).into());
    }
    let usage = end.rusage;
    Ok(Cost {
        seconds: (usage.utime + usage.stime).as_secs_f64(),
        megabytes: usage.maxrss as f64 / 1e6,
    })
}

fn median(samples: &[Cost]) -> Cost {
    let of = |part: fn(&Cost) -> f64| {
        let mut values: Vec<f64> = samples.iter().map(part).collect();
        values.sort_by(f64::total_cmp);
        values[values.len() / 2]
    };
    Cost { seconds: of(|cost| cost.seconds), megabytes: of(|cost| cost.megabytes) }
}
