//! How the judge starts a program, reads it, waits for it, and stops it.

use std::path::{Path, PathBuf};
use std::{fs, thread, time::Duration};

use crate::command::{HAND_IN, HASTY, PATIENT, command, judge, line_of, under};

/// Each case is a number of plates, the hand-in's script, and how the judge's line starts. They run
/// side by side, as some take their whole time limit.
fn check(options: &[&str], cases: &[(u8, &[&str], &str)]) {
    thread::scope(|scope| {
        for &(plates, script, start) in cases {
            scope.spawn(move || {
                let line = line_of(command(options, plates, script));
                assert!(line.starts_with(start), "{script:?}: {line}");
            });
        }
    });
}

fn line_of_bash(script: &str) -> String {
    let mut judge = judge();
    judge.args(PATIENT).args(["1", "bash", "-c", script]);
    line_of(judge)
}

/// A file that is not there yet.
fn new_file(name: &str) -> PathBuf {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("judged-{name}"));
    _ = fs::remove_file(&file);
    file
}

/// A file that a hand-in writes to for as long as it runs, and the step that makes it do so.
fn heartbeat(name: &str) -> (PathBuf, String) {
    let file = new_file(name);
    let step = format!("count-into={}", file.display());
    (file, step)
}

fn assert_stopped(heartbeat: &Path) {
    let read_later = || {
        thread::sleep(Duration::from_millis(100));
        fs::read(heartbeat).unwrap()
    };
    assert_eq!(read_later(), read_later(), "{heartbeat:?} is still being written");
}

#[test]
fn the_program_gets_its_height_on_its_input_and_no_shell() {
    let mut with_input = command(PATIENT, 4, &["read-and-solve"]);
    with_input.stdin(fs::File::open("Cargo.toml").unwrap());
    assert_eq!(line_of(with_input), "solved in 15 moves");
    check(PATIENT, &[(1, &["print=$HOME *; exit"], r#"line 1 is no move: "$HOME *; exit""#)]);
}

#[test]
fn a_large_stack_and_much_standard_error_are_no_fault() {
    check(PATIENT, &[(3, &["large-array", "complain", "solve=3"], "solved in 7 moves")]);
}

#[test]
fn a_program_that_ends_badly_fails_and_the_line_says_how() {
    for (script, how) in [
        (&["solve=3", "exit=3"][..], "exit status: 3"),
        (&["solve=3", "panic"], "exit status: 101"),
        (&["no-base-case"], "signal: 6 (SIGABRT)"),
    ] {
        let line = line_of(command(PATIENT, 3, script));
        assert!(line.starts_with(&format!("the program ended with {how}")), "{line}");
    }
}

#[test]
fn a_failure_shows_its_cause_ahead_of_the_line() {
    let one_stream = ["sh", "-c", r#"exec "$@" 2>&1"#, "sh"];
    let mut judge = under(&one_stream, &command(PATIENT, 3, &["panic"]));
    let printed = String::from_utf8(judge.output().unwrap().stdout).unwrap();
    let (shown, line) = printed.trim_end().rsplit_once('\n').unwrap();
    assert!(shown.contains("stderr: \"explicit panic\""), "{printed}");
    assert!(line.starts_with("the program ended with"), "{printed}");
}

#[test]
fn output_that_comes_after_the_program_has_ended_counts() {
    let taken_back = line_of_bash("echo move A to C; (sleep 0.2; echo move C to A) &");
    assert!(taken_back.starts_with("not solved"), "{taken_back}");
    for logger in ["sleep 0.1; cat", "tee /dev/null"] {
        let ending_on = |peg| line_of_bash(&format!("exec > >({logger}); echo move A to {peg}"));
        assert_eq!(ending_on('C'), "solved in 1 move");
        assert!(ending_on('B').starts_with("not solved: after 1 move"));
    }
}

#[test]
fn a_hang_fails_but_an_illegal_last_move_comes_first() {
    let late = "the program did not end within 3s";
    let cases: &[(_, &[_], _)] = &[
        (3, &["print=move A t", "sleep=60"], late),
        (3, &["print=move B to C", "sleep=60"], "move 1 is illegal"),
        (3, &["solve=3", "close-and-sleep"], late),
    ];
    check(HASTY, cases);
}

#[test]
fn endless_output_meets_a_limit() {
    let too_much = "the program printed more than 128 MB";
    let blank_lines = format!("repeat={}", "\n".repeat(1000));
    let spaces = format!("repeat={}\n", " ".repeat(1000));
    let complaints = format!("complain-for-ever={}", "x".repeat(10_000));
    let cases: &[(_, &[_], _)] = &[
        (3, &["solve=3", "repeat=move C to A\nmove A to C\n"], "too many moves"),
        (3, &[&blank_lines], "line 1000001 is past the limit of 1000000 blank lines in a row"),
        (3, &["solve=3", &spaces], too_much),
        (3, &["solve=3", &complaints], too_much),
    ];
    check(PATIENT, cases);
}

#[test]
fn both_streams_together_may_take_128_mb() {
    let answer = "move A to C\n";
    let with_bytes = |total: usize| {
        line_of_bash(&format!("printf '{answer}'; yes | head -c {} >&2", total - answer.len()))
    };
    assert_eq!(with_bytes(128_000_000), "solved in 1 move");
    assert!(with_bytes(128_000_001).starts_with("the program printed more than 128 MB"));
}

#[cfg(target_os = "linux")]
#[test]
fn any_bytes_up_to_the_limit_fit_in_400_mb() {
    let capped = ["sh", "-c", r#"ulimit -v 390000; exec "$@""#, "sh"];
    for (stream, start) in [(1, "line 1 is over 10000 bytes"), (2, "the program printed more")] {
        // With no mark, with that of UTF-8, and with that of UTF-16, the byte is no character.
        for mark in ["", r"\357\273\277", r"\377\376"] {
            let flood = format!(r"exec >&{stream}; printf '{mark}'; tr '\0' '\330' </dev/zero");
            let mut judge = judge();
            judge.args(PATIENT).args(["1", "sh", "-c", &flood]);
            let line = crate::command::wide_line_of(under(&capped, &judge));
            assert!(line.starts_with(start), "{flood}: {line}");
        }
    }
}

#[test]
fn the_program_s_children_are_stopped_however_it_ends() {
    let stops = |(name, options, child, last, start): (&str, _, &str, &[&str], _)| {
        let (file, beat) = heartbeat(name);
        let first = [format!("{child}={beat}"), format!("wait-for={}", file.display())];
        check(options, &[(3, &[&[&*first[0], &first[1]], last].concat(), start)]);
        assert_stopped(&file);
        // The child ends by itself at that count, so a judge that waited for it would see it.
        assert_ne!(fs::read(&file).unwrap(), b"2999");
    };
    thread::scope(|scope| {
        for case in [
            ("quiet", PATIENT, "leave-a-quiet-child", &["solve=3"][..], "solved in 7 moves"),
            ("pass", HASTY, "leave-a-child", &["solve=3"], "solved in 7 moves"),
            ("fail", HASTY, "leave-a-child", &["solve=3", "exit=3"], "the program ended with"),
            ("hang", HASTY, "leave-a-child", &["solve=3", "sleep=60"], "the program did not end"),
        ] {
            scope.spawn(move || stops(case));
        }
    });
}

/// Such a child can't be stopped. It holds the pipes until the test lets it go.
#[test]
fn a_child_that_has_left_the_group_delays_the_verdict_only_to_the_time_limit() {
    let file = new_file("escaped");
    let child = format!("leave-the-group=wait-for={}", file.display());
    let output = command(HASTY, 3, &[&child, "solve=3"]).output().unwrap();
    fs::write(file, "").unwrap();
    assert_eq!(output.stdout, b"solved in 7 moves\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_judge_that_inherits_orphans_still_passes_a_right_answer() {
    let judge =
        command(PATIENT, 3, &["leave-a-quiet-child=sleep=60", "leave-a-child=sleep=1", "solve=3"]);
    let as_subreaper = under(&[HAND_IN.to_str().unwrap(), "run-as-subreaper"], &judge);
    assert_eq!(line_of(as_subreaper), "solved in 7 moves");
}

#[test]
fn a_status_that_is_discarded_fails_no_hand_in() {
    let ignoring = ["bash", "-c", r#"trap '' CHLD; exec "$@""#, "bash"];
    for script in ["solve=3", "solve=2"] {
        let output = under(&ignoring, &command(PATIENT, 3, &[script])).output().unwrap();
        assert_eq!((output.status.code(), &output.stdout[..]), (Some(2), &[][..]), "{output:?}");
        assert!(String::from_utf8(output.stderr).unwrap().contains("SIGCHLD"));
    }
}

/// A plain `timeout` would take its command out of the group.
#[cfg(target_os = "linux")]
#[test]
fn a_command_under_timeout_is_stopped_if_it_is_in_the_foreground() {
    let (file, beat) = heartbeat("timeout");
    let (hand_in, path) = (HAND_IN.display(), file.display());
    let line = line_of_bash(&format!(
        "timeout --foreground 60 '{hand_in}' '{beat}' &>/dev/null & '{hand_in}' 'wait-for={path}' solve=1"
    ));
    assert_eq!(line, "solved in 1 move");
    assert_stopped(&file);
}
