//! The second step: grade the record of a run. It is a plain function, with no process or clock.

mod answer;
mod excerpt;
mod hiding;
mod lines;
mod text;

use std::error::Error;

use type_hanoi::prelude::*;

use crate::options::Options;
use crate::pattern::Field;
use crate::record::{End, MOST_OUTPUT, Record};
use answer::{Answer, Fault, hint_to_leave_unchecked};
use excerpt::excerpt;

/// How many moves an answer may take beyond the fewest, and still be judged to its end.
const SPARE_MOVES: u128 = 1000;

/// The line of a pass, or a failure.
pub type Grade = Result<String, Failure>;

pub struct Failure {
    pub line: String,
    /// Lines of the program's standard error, to show ahead of the judge's.
    pub excerpt: Vec<String>,
}

/// Plays the program's moves, up to the first fault.
pub fn grade(options: &Options, record: &Record) -> Result<Grade, Box<dyn Error>> {
    let puzzle = Puzzle::between(options.plates, 0, 2, PegNames::Letters)?;
    let fewest = puzzle.fewest()?;

    let mut answer = Answer::new(&record.stdout, options, fewest.try_into()?);
    let verdict = puzzle.with_limit(fewest + SPARE_MOVES).judge(&mut answer);
    let (has_ended, missing_text) = (answer.lines.has_ended(), answer.missing_text());
    let grade = match answer.fault {
        Some(Fault::Judge(why)) => return Err(why.into()),
        Some(Fault::Program(why)) => Err(why),
        None if starts_with_plate_0(verdict) => {
            Err(in_the_author_s_names(verdict, options) + &hint_to_leave_unchecked(Field::Plate))
        }
        None if !verdict.is_shortest() => Err(in_the_author_s_names(verdict, options)),
        None => missing_text.map_or(Ok(verdict.to_string()), Err),
    };

    // A bad end comes ahead of the grade, as it explains a short answer or half a line. But nothing
    // explains a fault in a line that was finished, and a limit explains no illegal move.
    let bad_end = match &record.end {
        End::Failure(status) if has_ended => format!("the program ended with {status}"),
        End::OutOfTime if has_ended && verdict.is_legal() => {
            format!("the program did not end within {:?}", options.time_limit)
        }
        End::TooMuchOutput if has_ended && verdict.is_legal() => {
            format!("the program printed more than {} MB", MOST_OUTPUT / 1_000_000)
        }
        _ => return Ok(grade.map_err(|line| Failure { line, excerpt: excerpt(&record.stderr) })),
    };
    let excerpt = excerpt(&record.stderr);
    let line = match excerpt.last() {
        Some(last) => format!("{bad_end}; its standard error ends: {last}"),
        None => bad_end,
    };
    Ok(Err(Failure { line, excerpt }))
}

fn starts_with_plate_0(verdict: Verdict) -> bool {
    let plate = verdict.illegal_move().and_then(|given| given.hop()?.plate);
    verdict.moves() == 0 && plate == Some(0)
}

/// The verdict calls the pegs A, B and C, and has no other capital letter.
fn in_the_author_s_names(verdict: Verdict, options: &Options) -> String {
    let renamed = |letter| match letter {
        'A'..='C' => options.pegs[letter as usize - 'A' as usize].text.clone(),
        _ => String::from(letter),
    };
    verdict.to_string().chars().map(renamed).collect()
}
