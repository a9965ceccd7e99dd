//! The judge's own command line and streams.

use std::process::Stdio;
use std::{fs, io};

use crate::check;
use crate::command::{HAND_IN, PATIENT, command, judge, line_of};

#[cfg(unix)]
#[test]
fn the_command_in_the_docs_runs_as_typed() {
    let page = include_str!("../../docs/judge-program.md");
    let typed = page.split_once("cargo run --example judge_program -- 5").unwrap().1;
    let mut command = judge();
    command.arg("5").args(typed.lines().next().unwrap().split_whitespace());
    assert_eq!(line_of(command), "solved in 31 moves");
}

#[cfg(unix)]
#[test]
fn the_commands_in_the_docs_that_print_their_own_answer_run_as_typed() {
    let page = include_str!("../../docs/judge-program.md");
    let commands = Vec::from_iter(page.lines().filter(|line| line.contains(" 1 printf ")));
    assert_eq!(commands.len(), 2);
    for typed in commands {
        let script = typed.replace("cargo run --example judge_program --", "\"$0\"");
        let in_bash = |script| crate::command::under(&["bash", "-c", script], &judge());
        assert_eq!(line_of(in_bash(&script)), "solved in 1 move");
        assert!(line_of(in_bash(&script.replace("A to C", "A to B"))).starts_with("not solved"));
    }
}

#[test]
fn help_lists_each_option() {
    let output = judge().arg("--help").output().unwrap();
    let help = String::from_utf8(output.stdout).unwrap();
    let words = [
        "--move",
        "--pegs",
        "--before",
        "--after",
        "--seconds",
        "{number}",
        "{word}",
        "no sandbox",
    ];
    assert!(output.status.success() && words.iter().all(|it| help.contains(it)), "{help}");
}

#[test]
fn whatever_follows_plates_is_the_program_s() {
    for flag in ["--help", "--", "--seconds"] {
        let line = line_of(command(PATIENT, 1, &["solve=1", flag]));
        assert!(line.ends_with(&format!("\"no such step: {flag}\"")), "{line}");
    }
}

#[test]
fn options_as_people_write_them() {
    check(&["--pegs", " A , B , C ,", "--before=", "--"], &[(1, "move A to C", "solved in")]);
}

#[test]
fn the_longest_time_limit_fits_the_clock() {
    assert_eq!(line_of(command(&["--seconds=1e18"], 1, &["solve=1"])), "solved in 1 move");
}

#[test]
fn a_closed_pipe_keeps_the_status() {
    for (script, status) in [("solve=3", 0), ("solve=2", 1)] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let mut judge = command(PATIENT, 3, &[script]);
        let output = judge.stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(status), 0));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_stream_that_takes_no_line_is_status_2() {
    let full = || fs::File::options().write(true).open("/dev/full").unwrap();
    let output = command(PATIENT, 1, &["solve=1"]).stdout(full()).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(output.stderr.starts_with(b"error: can't print"), "{output:?}");

    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    for stderr in [Stdio::from(writer), full().into()] {
        assert_eq!(judge().stderr(stderr).status().unwrap().code(), Some(2));
    }
}

/// No system has room for a stack of 100 terabytes.
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
#[test]
fn a_thread_that_is_refused_is_status_2() {
    let mut judge = command(PATIENT, 1, &["solve=1"]);
    let output = judge.env("RUST_MIN_STACK", "99999999999999").output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{error}");
    assert!(error.starts_with("error: the system refused the judge a thread"), "{error}");
    assert!(error.lines().count() == 1 && !error.contains("/bin/sh"), "{error}");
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
        (&["3", "--seconds=1", hand_in], "options go ahead of PLATES"),
        (&["--quick", "3", hand_in], "invalid option '--quick'"),
        (&["--move"], "missing argument"),
        (&["--move", "{from} {too}", "3", hand_in], "has {too}, which is none of its fields"),
        (&["--move", "{from} {to} {count}", "3", hand_in], "has {count}, which is none"),
        (&["--move", "{from} {to", "3", hand_in], "needs both {from} and {to}"),
        (&["--move", "{from}\n{to}", "3", hand_in], "more than one line"),
        (&["--move", "{step}{plate} {from} {to}", "3", hand_in], "digits right after {step}"),
        (&["--move={plate}{from}{to}", "--pegs=1,2,3", "3", hand_in], "digits right after {plate}"),
        (&["--move={number}.{from} {to}", "--pegs=1,2,3", "3", hand_in], "after {number}"),
        (&["--after", "{step}", "3", hand_in], "--after \"{step}\" has {step}"),
        (&["--before=a", "--before=b", "3", hand_in], "--before is given twice"),
        (&["--pegs", "A,B", "3", hand_in], "three different names"),
        (&["--pegs", "A,B,C,D", "3", hand_in], "three different names"),
        (&["--pegs", "A,,C", "3", hand_in], "three different names"),
        (&["--pegs", "a  b,B,a b", "3", hand_in], "three different names"),
        (&["--seconds", "0", "3", hand_in], "above 0"),
        (&["--seconds", "-1", "3", hand_in], "above 0"),
        (&["--seconds", "NaN", "3", hand_in], "above 0"),
        (&["--seconds", "1.1e18", "3", hand_in], "at most 1e18"),
        (&["--seconds", "1e30", "3", hand_in], "at most 1e18"),
        (&["--seconds", "inf", "3", hand_in], "at most 1e18"),
        (&["--seconds", "soon", "3", hand_in], "above 0"),
        (
            &["--move={from} {to}", "--move={to} {from}", "1", hand_in, "print=A C"],
            "two different moves",
        ),
        (&["--move={from}{to}", "--pegs=1,11,2", "1", hand_in, "print=111"], "two different moves"),
        (&["3", "./no such program"], "can't start the command \"./no such program\""),
    ] {
        let output = judge().args(arguments).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{arguments:?}");
        assert!(error.lines().count() == 1 && error.contains(words), "{error}");
    }
}
