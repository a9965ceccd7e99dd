//! `examples/judge_program/main.rs`, on programs that do well and badly.

#[path = "../support/mod.rs"]
mod support;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{fs, io, thread, time::Duration};

use support::scratch::Scratch;

const SOURCE: &str = include_str!("../../examples/judge_program/main.rs");

static HAND_IN: LazyLock<PathBuf> =
    LazyLock::new(|| Scratch::new("hand-in").build(include_str!("../programs/hand_in.rs")));

/// A busy machine can't make a test of this one run out of time.
static PATIENT: LazyLock<PathBuf> = LazyLock::new(|| judge_with_time_limit(600));
/// For programs that never end.
static HASTY: LazyLock<PathBuf> = LazyLock::new(|| judge_with_time_limit(1));

fn judge_with_time_limit(seconds: u32) -> PathBuf {
    assert_eq!(SOURCE.matches("from_secs(10)").count(), 1);
    let source = SOURCE.replace("from_secs(10)", &format!("from_secs({seconds})"));
    Scratch::new(&format!("judge-{seconds}")).build(&source)
}

fn command(judge: &Path, plates: u8, script: &[&str]) -> Command {
    let mut command = Command::new(judge);
    command.arg(plates.to_string()).arg(&*HAND_IN).args(script);
    command
}

/// The judge's one line. Only the line of a pass comes with status 0.
fn line_of(mut command: Command) -> String {
    let output = command.output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(printed.lines().count() == 1 && printed.len() < 160, "{command:?}: {printed}");
    let status = if printed.starts_with("solved in") { 0 } else { 1 };
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(status), &[][..]), "{printed}");
    printed.trim_end().into()
}

/// Each case is a number of plates, the hand-in's script, and how the judge's line starts.
fn check(judge: &Path, cases: &[(u8, &[&str], &str)]) {
    for &(plates, script, start) in cases {
        let line = line_of(command(judge, plates, script));
        assert!(line.starts_with(start), "{script:?}: {line}");
    }
}

#[test]
fn right_answers_pass_however_they_are_spaced() {
    let blanks = format!("print={}", "\n".repeat(5000));
    let cases: &[(_, &[_], _)] = &[
        (0, &[], "solved in 0 moves"),
        (5, &["solve=5"], "solved in 31 moves"),
        (3, &["print=\n", "solve=3", "print=\n \n", &blanks], "solved in 7 moves"),
        (2, &["print= move  A\tto B \r\n\r\nmove A to C\r\nmove B to C"], "solved in 3 moves"),
        (3, &["complain", "solve=3"], "solved in 7 moves"),
        // On Windows, the main thread itself has less stack than that.
        #[cfg(unix)]
        (3, &["large-array", "solve=3"], "solved in 7 moves"),
    ];
    check(&PATIENT, cases);
}

#[test]
fn wrong_answers_get_their_verdict() {
    let cases: &[(_, &[_], _)] = &[
        (3, &[], "not solved: after 0 moves the plates are not all on peg C"),
        (3, &["exit=0", "solve=3"], "not solved: after 0 moves"),
        (3, &["solve=2"], "not solved: after 3 moves"),
        (1, &["solve=1", "print=move C to A\n"], "not solved: after 2 moves"),
        (1, &["print=move A to B\nmove B to C\n"], "not shortest"),
        (2, &["repeat=move A to C\n"], "move 2 is illegal: `(A => C)`"),
        (1, &["solve=1", "print=move C to C"], "move 2 is illegal"),
    ];
    check(&PATIENT, cases);
}

#[test]
fn a_line_that_is_no_move_is_quoted_with_its_number() {
    let long = format!("print={}\n", "é".repeat(41));
    let shortened = format!("line 1 is no move: \"{}\"...", "é".repeat(40));
    let cases: &[(_, &[_], _)] = &[
        (1, &["print=\n\nmove A to D\r\n"], r#"line 3 is no move: "move A to D""#),
        (1, &["solve=1", "print=done"], r#"line 2 is no move: "done""#),
        (1, &["print=move A to C now\n"], r#"line 1 is no move: "move A to C now""#),
        (1, &["print=\x1B[1mmove\rA\n"], r#"line 1 is no move: "\u{1b}[1mmove\rA""#),
        (1, &["print-latin-1"], "line 1 is no move: \"d\u{FFFD}placer\""),
        (1, &[&long], &*shortened),
    ];
    check(&PATIENT, cases);
}

#[test]
fn a_program_that_ends_badly_fails_and_the_line_says_how() {
    for (script, how) in [
        (&["solve=3", "exit=3"][..], ": 3"),
        (&["solve=3", "panic"], ": 101"),
        (&["print=move A t", "exit=4"], ": 4"),
        (&["no-base-case"], if cfg!(unix) { "SIGABRT" } else { "0xc00000fd" }),
    ] {
        let line = line_of(command(&PATIENT, 3, script));
        assert!(line.starts_with("the program ended with") && line.contains(how), "{line}");
    }
}

#[test]
fn endless_output_meets_a_limit() {
    let cases: &[(_, &[_], _)] = &[
        (3, &["solve=3", "repeat=move C to A\nmove A to C\n"], "the program makes too many moves"),
        (3, &["repeat=oops\n"], "line 1 is no move"),
        (3, &["repeat=x"], "line 1 is over 10000 bytes: \"xxx"),
        (3, &["solve=3", "repeat= "], "line 8 is over 10000 bytes"),
    ];
    check(&PATIENT, cases);
    check(&HASTY, &[(3, &["solve=3", "repeat=\n"], "the program did not end within 1s")]);
}

#[test]
fn each_limit_at_its_edge() {
    let wandering = format!("print={}", "move A to B\nmove B to A\n".repeat(500));
    let padded = |bytes: usize| format!("print={:1$}\n", "move A to C", bytes - 1);
    let too_many = "the program makes too many moves: the limit is 1001";
    let cases: &[(_, &[_], _)] = &[
        (20, &["solve=20"], "solved in 1048575 moves"),
        (1, &[&wandering, "solve=1"], "not shortest: it solves the puzzle in 1001 moves"),
        (1, &[&wandering, "print=move A to B\nmove B to C\n"], too_many),
        (1, &[&padded(10_000)], "solved in 1 move"),
        (1, &[&padded(10_001)], "line 1 is over 10000 bytes"),
    ];
    check(&PATIENT, cases);
}

#[test]
fn a_program_that_goes_on_is_stopped() {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("hand-in-count");
    let hang = format!("count-into={}", file.display());
    for (judge, first, start) in [
        (&HASTY, "solve=3", "the program did not end within 1s"),
        (&PATIENT, "print=oops\n", "line 1 is no move"),
    ] {
        check(judge, &[(3, &[first, &hang], start)]);
        let count = fs::read(&file).ok();
        thread::sleep(Duration::from_millis(100));
        assert_eq!(fs::read(&file).ok(), count, "it is still running after {first:?}");
    }
}

#[test]
fn both_the_program_and_its_output_must_end_in_time() {
    let cases: &[(_, &[_], _)] = &[
        (3, &["solve=3", "leave-a-child"], "the program did not end within 1s"),
        #[cfg(unix)]
        (3, &["solve=3", "close-and-sleep"], "the program did not end within 1s"),
    ];
    check(&HASTY, cases);
}

#[test]
fn the_program_gets_no_input_and_no_shell() {
    let mut with_input = command(&PATIENT, 1, &["echo-input", "solve=1"]);
    with_input.stdin(fs::File::open("Cargo.toml").unwrap());
    assert_eq!(line_of(with_input), "solved in 1 move");
    check(&PATIENT, &[(1, &["print=$HOME *; exit"], r#"line 1 is no move: "$HOME *; exit""#)]);
}

#[test]
fn a_closed_pipe_keeps_the_status() {
    for (script, status) in [("solve=3", 0), ("solve=2", 1)] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let mut judge = command(&PATIENT, 3, &[script]);
        let output = judge.stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(status), 0));
    }
}

#[test]
fn a_fault_in_the_judge_s_own_arguments_is_status_2() {
    let hand_in = HAND_IN.to_str().unwrap();
    for (arguments, words) in [
        (&[][..], "give PLATES COMMAND"),
        (&["3"], "give PLATES COMMAND"),
        (&["21", hand_in], "from 0 to 20, but it is \"21\""),
        (&["256", hand_in], "from 0 to 20"),
        (&["-1", hand_in], "from 0 to 20"),
        (&["python3", "hanoi.py"], "from 0 to 20, but it is \"python3\""),
        (&["3", "./no such program"], "can't start the command \"./no such program\""),
    ] {
        let output = Command::new(&*PATIENT).args(arguments).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{arguments:?}");
        assert!(error.lines().count() == 1 && error.contains(words), "{error}");
    }
}
