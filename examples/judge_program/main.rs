//! Judges a program in any language, by the moves that it prints:
//!
//! ```sh
//! cargo run --example judge_program -- 5 python3 hanoi.py    # PLATES COMMAND [ARGUMENT..]
//! ```
//!
//! The tower goes from A to C. The judge prints one line. Its status is 0 for a shortest answer
//! from a program that ended well, 1 for any other, and 2 if its own arguments are wrong.
//!
//! It is no sandbox. The program can read, write and use up whatever you can, and any process that
//! it starts is not stopped with it.
//!
//! To make it yours, copy this file, and replace `read_move`.

use std::error::Error;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, ExitCode, Stdio};
use std::time::{Duration, Instant};
use std::{env, iter, sync::mpsc, thread};

use type_hanoi::game::{PegNames, Puzzle, Verdict};

/// That is a million moves. A debug build of the judge reads them in about a second.
const MOST_PLATES: u8 = 20;
const TIME_LIMIT: Duration = Duration::from_secs(10);
/// How many moves an answer may take beyond the fewest, and still be judged to its end.
const SPARE_MOVES: usize = 1000;
/// In bytes, with the line's ending. Only one line is in memory at a time.
const LONGEST_LINE: usize = 10_000;

/// The two pegs of a line such as `move A to C`, counted from 0. The line is never blank.
fn read_move(line: &str) -> Option<(u8, u8)> {
    let peg = |name| match name {
        "A" => Some(0),
        "B" => Some(1),
        "C" => Some(2),
        _ => None,
    };
    let mut words = line.split_ascii_whitespace();
    match [words.next(), words.next(), words.next(), words.next(), words.next()] {
        [Some("move"), Some(from), Some("to"), Some(to), None] => Some((peg(from)?, peg(to)?)),
        _ => None,
    }
}

fn main() -> ExitCode {
    let (task, mut program) = match start() {
        Ok(started) => started,
        Err(why) => {
            eprintln!("error: {why}");
            return ExitCode::from(2);
        }
    };
    let grade = watch(task, &mut program);
    // It may still be running, whatever the grade.
    _ = program.kill().and_then(|()| program.wait());

    let (line, has_passed) = match grade {
        Ok(verdict) => (verdict.to_string(), verdict.is_shortest()),
        Err(why) => (why, false),
    };
    // `println!` would panic on a closed pipe, and so lose the status.
    _ = writeln!(io::stdout(), "{line}");
    if has_passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

struct Task {
    puzzle: Puzzle,
    most_moves: usize,
}

/// A verdict on all the moves, or why there is none.
type Grade = Result<Verdict, String>;

/// Reads the arguments, sets the task, and starts the program.
fn start() -> Result<(Task, Child), Box<dyn Error>> {
    let arguments = Vec::from_iter(env::args_os().skip(1));
    let [plates, command, its_arguments @ ..] = &arguments[..] else {
        return Err("give PLATES COMMAND [ARGUMENT..], as in `5 python3 hanoi.py`".into());
    };
    let Ok(plates @ ..=MOST_PLATES) = plates.to_string_lossy().parse() else {
        return Err(format!("PLATES must be from 0 to {MOST_PLATES}, but it is {plates:?}").into());
    };
    let puzzle = Puzzle::between(plates, 0, 2, PegNames::Letters)?;
    let most_moves = usize::try_from(puzzle.fewest()?)? + SPARE_MOVES;

    let program = Command::new(command)
        .args(its_arguments)
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .map_err(|why| format!("can't start the command {command:?}: {why}"))?;
    Ok((Task { puzzle, most_moves }, program))
}

/// Waits for the program's answer and then for its end, but not past the time limit.
fn watch(task: Task, program: &mut Child) -> Grade {
    let deadline = Instant::now() + TIME_LIMIT;
    let too_slow = || format!("the program did not end within {TIME_LIMIT:?}");

    // A read can block for ever, so it has a thread of its own, which we need not wait for.
    let mut output = Output::new(program.stdout.take().expect("it is piped"));
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send((judge(task, &mut output), output.has_ended)));
    let (grade, has_ended) = receiver.recv_timeout(TIME_LIMIT).map_err(|_| too_slow())?;
    if !has_ended {
        // Only a fault stops the reading early, and nothing later can mend that.
        return grade;
    }

    // A crash comes ahead of the grade, as it explains a short answer or half a line.
    while Instant::now() < deadline {
        match program.try_wait().map_err(|why| format!("can't wait for the program: {why}"))? {
            Some(status) if status.success() => return grade,
            Some(status) => return Err(format!("the program ended with {status}")),
            None => thread::sleep(Duration::from_millis(2)),
        }
    }
    Err(too_slow())
}

/// Plays the moves as they come, up to the first fault.
fn judge(Task { puzzle, most_moves }: Task, output: &mut Output) -> Grade {
    let mut unreadable = None;
    let moves = iter::from_fn(|| {
        output.next_move().unwrap_or_else(|why| {
            unreadable = Some(why);
            None
        })
    });
    // Cut off at the limit itself, a program that goes on after it has won could pass.
    let verdict = puzzle.judge(moves.take(most_moves + 1));
    if verdict.moves() > most_moves as u128 {
        return Err(format!("the program makes too many moves: the limit is {most_moves}"));
    }
    unreadable.map_or(Ok(verdict), Err)
}

/// What the program prints, a line at a time.
struct Output {
    pipe: BufReader<ChildStdout>,
    line_number: u64,
    has_ended: bool,
}

impl Output {
    fn new(pipe: ChildStdout) -> Self {
        Self { pipe: BufReader::new(pipe), line_number: 0, has_ended: false }
    }

    /// The move on the next line that is not blank, or `None` at the end.
    fn next_move(&mut self) -> Result<Option<(u8, u8)>, String> {
        while !self.has_ended {
            self.line_number += 1;
            let number = self.line_number;
            let mut bytes = Vec::new();
            let mut capped = self.pipe.by_ref().take(LONGEST_LINE as u64 + 1);
            capped.read_until(b'\n', &mut bytes).map_err(|why| format!("line {number}: {why}"))?;
            let line = String::from_utf8_lossy(&bytes);
            let line = line.trim_ascii();

            if bytes.len() > LONGEST_LINE {
                return Err(format!(
                    "line {number} is over {LONGEST_LINE} bytes: {}",
                    quoted(line)
                ));
            }
            self.has_ended = !bytes.ends_with(b"\n");
            if !line.is_empty() {
                let no_move = || format!("line {number} is no move: {}", quoted(line));
                return read_move(line).map(Some).ok_or_else(no_move);
            }
        }
        Ok(None)
    }
}

/// The start of a line, with anything invisible escaped.
fn quoted(line: &str) -> String {
    match line.char_indices().nth(40) {
        Some((end, _)) => format!("{:?}...", &line[..end]),
        None => format!("{line:?}"),
    }
}
