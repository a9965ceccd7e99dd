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
//! It is no sandbox. The program can read, write and use up whatever you can.

mod judge;
mod options;
#[path = "../output/mod.rs"]
mod output;
mod run;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use type_hanoi::prelude::*;

use judge::answer::{Answer, Fault};
use options::{HELP, Options};
use run::{End, Program};

/// How many moves an answer may take beyond the fewest, and still be judged to its end.
const SPARE_MOVES: u128 = 1000;

/// The line of a pass, or that of a failure.
type Grade = Result<String, String>;

fn main() -> ExitCode {
    run().unwrap_or_else(|why| {
        // `eprintln!` would panic on a closed pipe, and so lose the status.
        _ = writeln!(io::stderr(), "error: {why}");
        ExitCode::from(2)
    })
}

fn run() -> Result<ExitCode, Box<dyn Error>> {
    let grade = match Options::from_command_line()? {
        Some(options) => grade(&options)?,
        None => Ok(HELP.into()),
    };
    let (Ok(text) | Err(text)) = &grade;
    output::print(|out| writeln!(out, "{text}")).map_err(|why| format!("can't print: {why}"))?;
    Ok(if grade.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Runs the program, and plays its moves as they come, up to the first fault.
fn grade(options: &Options) -> Result<Grade, Box<dyn Error>> {
    let puzzle = Puzzle::between(options.plates, 0, 2, PegNames::Letters)?;
    let fewest = puzzle.fewest()?;

    let mut program = Program::start(options)?;
    let mut answer = Answer::new(&mut program, options, fewest.try_into()?);
    let verdict = puzzle.with_limit(fewest + SPARE_MOVES).judge(&mut answer);
    let (has_ended, missing_text) = (answer.has_ended(), answer.missing_text());
    let grade = match answer.fault {
        Some(Fault::Judge(why)) => return Err(why.into()),
        Some(Fault::Program(why)) => Err(why),
        None if !verdict.is_shortest() => Err(in_the_author_s_names(verdict, options)),
        None => missing_text.map_or(Ok(verdict.to_string()), Err),
    };

    // A bad end comes ahead of the grade, as it explains a short answer or half a line. But nothing
    // explains a fault in a line that was finished, and a hang explains no illegal move.
    let bad_end = match program.end() {
        Some(End::Exited(status)) if has_ended && !status.success() => {
            format!("the program ended with {status}")
        }
        Some(End::TimedOut) if has_ended && verdict.is_legal() => {
            format!("the program did not end within {:?}", options.time_limit)
        }
        _ => return Ok(grade),
    };
    Ok(Err(match program.last_complaint() {
        Some(line) => format!("{bad_end}; its standard error ends: {line}"),
        None => bad_end,
    }))
}

/// The verdict calls the pegs A, B and C, and has no other capital letter.
fn in_the_author_s_names(verdict: Verdict, options: &Options) -> String {
    let renamed = |letter| match letter {
        'A'..='C' => options.pegs[letter as usize - 'A' as usize].text.clone(),
        _ => String::from(letter),
    };
    verdict.to_string().chars().map(renamed).collect()
}
