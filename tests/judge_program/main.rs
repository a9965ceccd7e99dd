//! `examples/judge_program/`, on programs that do well and badly.

mod arguments;
mod forms;
mod output;
mod processes;
#[path = "../support/mod.rs"]
mod support;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use support::scratch::Scratch;

static HAND_IN: LazyLock<PathBuf> =
    LazyLock::new(|| Scratch::new("hand-in").build(include_str!("../programs/hand_in.rs")));

/// The folder of the built examples. `cargo test --test judge_program` alone would build none.
static EXAMPLES: LazyLock<PathBuf> = LazyLock::new(|| {
    let examples =
        ["judge_program", "runtime", "lettered_moves"].map(|it| format!("--example={it}"));
    let mut build = Command::new(env!("CARGO"));
    assert!(build.args(["build", "--quiet"]).args(examples).status().unwrap().success());
    Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("debug").join("examples")
});

/// A busy machine can't make a test run out of time.
const PATIENT: &[&str] = &["--seconds", "600"];
/// For programs that never end.
const HASTY: &[&str] = &["--seconds=1"];

fn judge() -> Command {
    Command::new(EXAMPLES.join("judge_program"))
}

fn command(options: &[&str], plates: u8, script: &[&str]) -> Command {
    let mut command = judge();
    command.args(options).arg(plates.to_string()).arg(&*HAND_IN).args(script);
    command
}

/// The judge's one line. Only the line of a pass comes with status 0.
fn line_of(mut command: Command) -> String {
    let output = command.output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(printed.lines().count() == 1 && printed.len() < 500, "{command:?}: {printed}");
    let status = if printed.starts_with("solved in") { 0 } else { 1 };
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(status), &[][..]), "{printed}");
    printed.trim_end().into()
}

/// Each case is a number of plates, the hand-in's script, and how the judge's line starts.
fn check(options: &[&str], cases: &[(u8, &[&str], &str)]) {
    for &(plates, script, start) in cases {
        let line = line_of(command(options, plates, script));
        assert!(line.starts_with(start), "{script:?}: {line}");
    }
}
