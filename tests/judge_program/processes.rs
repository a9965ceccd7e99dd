//! How the judge starts a program, waits for it, and stops it.

use std::path::{Path, PathBuf};
use std::{fs, thread, time::Duration};

use crate::{HASTY, PATIENT, check, command, line_of};

/// A file that a hand-in writes to for as long as it runs, and the step that makes it do so.
fn heartbeat(name: &str) -> (PathBuf, String) {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("heartbeat-{name}"));
    _ = fs::remove_file(&file);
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
fn a_program_that_ends_badly_fails_and_the_line_says_how() {
    for (script, how) in [
        (&["solve=3", "exit=3"][..], ": 3"),
        (&["solve=3", "panic"], ": 101"),
        (&["print=move A t", "exit=4"], ": 4"),
        (&["no-base-case"], if cfg!(unix) { "SIGABRT" } else { "0xc00000fd" }),
    ] {
        let line = line_of(command(PATIENT, 3, script));
        assert!(line.starts_with("the program ended with") && line.contains(how), "{line}");
    }
}

#[test]
fn a_failure_ends_with_the_last_line_of_standard_error() {
    let long = format!("complain-of=Error: {}", "x".repeat(30_000));
    for (script, end) in [
        (&["complain", "complain-of=No file\r\n \n", "exit=1"][..], r#"ends: "No file""#.into()),
        (&["complain-of=\x1B[31mred", "exit=1"], r#"ends: "\u{1b}[31mred""#.into()),
        (&[&long, "exit=1"], format!("ends: \"Error: {}\"...", "x".repeat(153))),
        (&[&long, "complain-of=\nlast", "exit=1"], r#"ends: "last""#.into()),
        (&["exit=1"], ": 1".into()),
    ] {
        let line = line_of(command(PATIENT, 3, script));
        assert!(line.starts_with("the program ended with") && line.ends_with(&end), "{line}");
    }
}

#[test]
fn a_hang_fails_but_an_illegal_last_move_comes_first() {
    let late = "the program did not end within 1s";
    let cases: &[(_, &[_], _)] = &[
        (3, &["solve=3", "complain-for-ever=no newline "], late),
        (3, &["print=move A t", "sleep=30"], late),
        (3, &["print=move B to C", "sleep=30"], "move 1 is illegal"),
        #[cfg(unix)]
        (3, &["solve=3", "close-and-sleep"], late),
    ];
    check(HASTY, cases);
}

#[test]
fn the_program_s_children_are_stopped_however_it_ends() {
    for (name, options, last, start) in [
        ("pass", PATIENT, &["solve=3"][..], "solved in 7 moves"),
        ("fail", PATIENT, &["exit=3"], "the program ended with"),
        ("stray", PATIENT, &["print=oops\n", "sleep=30"], "line 1 is no move"),
        ("hang", &["--seconds=3"], &["solve=3", "sleep=30"], "the program did not end within 3s"),
    ] {
        let (file, beat) = heartbeat(name);
        let first = [format!("leave-a-child={beat}"), format!("wait-for={}", file.display())];
        check(options, &[(3, &[&[&*first[0], &first[1]], last].concat(), start)]);
        assert_stopped(&file);
        // The child ends by itself at that count, so a judge that waited for it would see it.
        assert_ne!(fs::read(&file).unwrap(), b"2999");
    }
}

#[test]
fn a_program_that_goes_on_after_a_fault_is_stopped() {
    let (file, beat) = heartbeat("itself");
    fs::write(&file, "").unwrap();
    check(PATIENT, &[(3, &["print=oops\n", &beat], "line 1 is no move")]);
    assert_stopped(&file);
}

/// Such a child can't be stopped. It holds the pipes until the test lets it go.
#[cfg(unix)]
#[test]
fn a_child_that_has_left_the_group_delays_no_verdict() {
    let (file, _) = heartbeat("escaped");
    let child = format!("leave-the-group=wait-for={}", file.display());
    let mut judge = command(PATIENT, 3, &[&child, "solve=3"]);
    let (sender, verdict) = std::sync::mpsc::channel();
    thread::spawn(move || sender.send(judge.output().unwrap().stdout));
    let printed = verdict.recv_timeout(Duration::from_secs(60));
    fs::write(file, "").unwrap();
    assert_eq!(printed.unwrap(), b"solved in 7 moves\n");
}

#[cfg(unix)]
#[test]
fn a_signal_to_the_judge_stops_them_too() {
    use std::process::{Command, Stdio};

    for signal in ["INT", "TERM"] {
        let (file, beat) = heartbeat(signal);
        let mut judge = command(PATIENT, 3, &[&format!("leave-a-child={beat}"), "sleep=30"]);
        let mut judge = judge.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        while !file.exists() && judge.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_millis(5));
        }
        let kill = format!("kill -{signal} {}", judge.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        let output = judge.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stdout[..]), (Some(2), &[][..]), "{output:?}");
        assert_stopped(&file);
    }
}
