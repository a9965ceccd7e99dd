//! `examples/judge_program/`, on programs that do well and badly. Its second step is a plain
//! function, so `forms`, `numbers`, `words`, `output` and `endings` call that, and start no
//! process.

mod arguments;
mod command;
mod endings;
mod forms;
#[cfg(unix)]
mod held_up;
#[cfg(unix)]
mod job;
mod numbers;
mod output;
#[cfg(unix)]
mod pauses;
#[cfg(unix)]
mod processes;
#[cfg(unix)]
mod signals;
#[path = "../support/mod.rs"]
mod support;
mod timing;
mod words;

#[allow(dead_code, reason = "some of it needs a process")]
#[path = "../../examples/judge_program/run/clock.rs"]
mod clock;
#[path = "../../examples/judge_program/judge/mod.rs"]
mod judge;
#[allow(dead_code, reason = "some of it is for the first step")]
#[path = "../../examples/judge_program/options.rs"]
mod options;
#[path = "../../examples/judge_program/pattern/mod.rs"]
mod pattern;
#[path = "../../examples/judge_program/record.rs"]
mod record;

use std::error::Error;

use judge::{Failure, Grade};
use options::Options;
use record::{End, Record};
use support::oracle::recursion;

/// The shortest answer, in the default form.
fn right(plates: u8) -> String {
    let peg = |peg| char::from(b'A' + peg);
    let steps = recursion(plates, [0, 2, 1]).into_iter();
    steps.map(|step| format!("move {} to {}\n", peg(step.from), peg(step.to))).collect()
}

fn parse(options: &[&str], plates: u8) -> Result<Options, Box<dyn Error>> {
    let plates = plates.to_string();
    let parser = lexopt::Parser::from_args([options, &[&plates, "unused"]].concat());
    Options::parse(parser).map(Option::unwrap)
}

/// Why the judge refuses these options.
fn refusal(options: &[&str]) -> String {
    parse(options, 1).err().unwrap_or_else(|| panic!("{options:?} are taken")).to_string()
}

fn try_grade(options: &[&str], plates: u8, record: &Record) -> Result<Grade, Box<dyn Error>> {
    judge::grade(&parse(options, plates).unwrap(), record)
}

fn grade_for(options: &[&str], plates: u8, record: &Record) -> Grade {
    try_grade(options, plates, record).unwrap()
}

/// The judge's one line. Only a pass starts `solved in`.
fn line_for(options: &[&str], plates: u8, record: &Record) -> String {
    let grade = grade_for(options, plates, record);
    let (Ok(line) | Err(Failure { line, .. })) = &grade;
    assert!(line.lines().count() == 1 && line.len() < 500, "{line}");
    assert_eq!(grade.is_ok(), line.starts_with("solved in"), "{line}");
    line.clone()
}

/// Why the judge gives no verdict on a program that prints `stdout`.
fn no_verdict(options: &[&str], plates: u8, stdout: &str) -> String {
    let grade = try_grade(options, plates, &printing(stdout));
    grade.err().unwrap_or_else(|| panic!("{options:?} has a verdict on {stdout:?}")).to_string()
}

/// The record of a program that prints `stdout`, and ends well.
fn printing(stdout: impl AsRef<[u8]>) -> Record {
    Record { stdout: stdout.as_ref().into(), stderr: Vec::new(), end: End::Success }
}

/// Each case is a number of plates, the program's output, and how the judge's line starts.
fn check(options: &[&str], cases: &[(u8, &str, &str)]) {
    for &(plates, output, start) in cases {
        let line = line_for(options, plates, &printing(output));
        assert!(line.starts_with(start), "{output:.200}: {line}");
    }
}
