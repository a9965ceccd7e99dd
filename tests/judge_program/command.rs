//! The built judge, for the tests that need a process.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::support::scratch::Scratch;

pub static HAND_IN: LazyLock<PathBuf> =
    LazyLock::new(|| Scratch::new("hand-in").build(include_str!("../programs/hand_in.rs")));

/// The folder of the built examples. `cargo test --test judge_program` alone would build none.
pub static EXAMPLES: LazyLock<PathBuf> = LazyLock::new(|| {
    let examples =
        ["judge_program", "runtime", "lettered_moves"].map(|it| format!("--example={it}"));
    let mut build = Command::new(env!("CARGO"));
    assert!(build.args(["build", "--quiet"]).args(examples).status().unwrap().success());
    Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("debug").join("examples")
});

/// A busy machine can't make a test run out of time.
pub const PATIENT: &[&str] = &["--seconds", "600"];

/// For programs that never end, or whose children don't.
#[cfg(unix)]
pub const HASTY: &[&str] = &["--seconds=3"];

pub fn judge() -> Command {
    Command::new(EXAMPLES.join("judge_program"))
}

/// The judge, on `programs/hand_in.rs` with this `script`.
pub fn command(options: &[&str], plates: u8, script: &[&str]) -> Command {
    let mut command = judge();
    command.args(options).arg(plates.to_string()).arg(&*HAND_IN).args(script);
    command
}

/// `judge`, started by the command `launcher`.
#[cfg(unix)]
pub fn under(launcher: &[&str], judge: &Command) -> Command {
    let mut command = Command::new(launcher[0]);
    command.args(&launcher[1..]).arg(judge.get_program()).args(judge.get_args());
    command
}

/// The judge's one line, which is under 500 bytes with its ending.
pub fn line_of(command: Command) -> String {
    let line = wide_line_of(command);
    assert!(line.len() + 1 < 500, "{line}");
    line
}

/// The judge's one line, which may quote 160 characters of three bytes each. Only a pass has status
/// 0, and only a failure shows standard error.
pub fn wide_line_of(mut command: Command) -> String {
    let output = command.output().unwrap();
    let [printed, shown] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(
        printed.lines().count() == 1 && printed.chars().count() < 500,
        "{command:?}: {printed}{shown}"
    );
    let status = if printed.starts_with("solved in") { 0 } else { 1 };
    assert_eq!(output.status.code(), Some(status), "{printed}");
    assert!(shown.lines().all(|line| status == 1 && line.starts_with("stderr: ")), "{shown}");
    printed.trim_end().into()
}
