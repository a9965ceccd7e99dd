//! Judges a program in any language, by the moves that it prints:
//!
//! ```sh
//! cargo run --example judge_program -- 5 sh examples/judge_program/hanoi.sh
//! ```
//!
//! `--help` lists the options, which say how the program words its moves. The judge prints one
//! line. Its status is 0 for a shortest answer from a program that ended well, 1 for any other, and
//! 2 if it could not judge.
//!
//! It takes two steps. `run/` makes a `Record` of the program, and only then does `judge/` read it,
//! so the time that judging takes can't change a verdict.
//!
//! It is no sandbox. The program can read, write and use up whatever you can.

mod judge;
mod options;
#[path = "../output/mod.rs"]
mod output;
mod pattern;
mod record;
mod run;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use options::{HELP, Options};

fn main() -> ExitCode {
    run_and_judge().unwrap_or_else(|why| {
        // `eprintln!` would panic on a closed pipe, and so lose the status.
        _ = writeln!(io::stderr(), "error: {why}");
        ExitCode::from(2)
    })
}

fn run_and_judge() -> Result<ExitCode, Box<dyn Error>> {
    let Some(options) = Options::parse(lexopt::Parser::from_env())? else {
        return print(HELP, ExitCode::SUCCESS);
    };
    let record = run::run(&options)?;
    match judge::grade(&options, &record)? {
        Ok(pass) => print(&pass, ExitCode::SUCCESS),
        Err(failure) => {
            _ = failure.excerpt.iter().try_for_each(|it| writeln!(io::stderr(), "stderr: {it}"));
            print(&failure.line, ExitCode::FAILURE)
        }
    }
}

fn print(text: &str, status: ExitCode) -> Result<ExitCode, Box<dyn Error>> {
    output::print(|out| writeln!(out, "{text}")).map_err(|why| format!("can't print: {why}"))?;
    Ok(status)
}
