//! SIGSTOP holds the judge up while its program runs on. `job.rs` says how a program talks to its
//! test.

use std::{thread, time::Duration};

use nix::sys::signal::Signal::{SIGCONT, SIGSTOP};

use crate::command::{HAND_IN, HASTY, PATIENT};
use crate::job::{Job, READY, waiting};

/// The answer is more than a pipe holds, so the judge has read most of it before `script` runs.
fn answering_and_then(script: &str) -> String {
    format!("'{}' solve=15; {script}", HAND_IN.display())
}

/// Holds the judge up for `seconds`, and lets the program go once it has stopped.
fn held_for(seconds: f64, mut job: Job) -> Job {
    job.send(SIGSTOP);
    job.wait_for_a_pause(SIGSTOP);
    job.let_the_program_go();
    thread::sleep(Duration::from_secs_f64(seconds));
    job.send(SIGCONT);
    job
}

#[test]
fn a_program_that_could_not_be_timed_has_no_verdict() {
    thread::scope(|scope| {
        for (seconds, script) in [
            // It ends too late.
            (5.0, answering_and_then(&format!("{READY}; sleep 3.1"))),
            // It never ends.
            (5.0, format!("{READY}; sleep 60")),
            // It ends at once, but its child prints too late.
            (5.0, format!("({READY}; sleep 3.1; echo move A to C) &")),
            // It would end in time, but waits on a full pipe until little of that is left.
            (2.0, format!("{}; sleep 2", waiting())),
        ] {
            scope.spawn(move || {
                held_for(seconds, Job::start(&[], HASTY, &[], &script)).assert_was_held_up();
            });
        }
    });
}

/// On a busy machine the program may still be running then, and so be out of time.
#[test]
fn a_slow_program_doesn_t_pass_if_the_judge_is_back_just_after_it() {
    let script = answering_and_then(&format!("{READY}; sleep 3.1"));
    let (status, printed) = held_for(3.4, Job::start(&[], HASTY, &[], &script)).end();
    assert!(matches!(status.code(), Some(1 | 2)), "{printed}");
}

#[test]
fn a_hold_up_that_leaves_time_to_end_changes_nothing() {
    held_for(1.2, Job::start(&[], PATIENT, &[], &waiting())).assert_passes();

    let hanging = Job::start(&[], &["--seconds=5"], &[], &format!("{READY}; sleep 60"));
    let (status, printed) = held_for(1.2, hanging).end();
    assert_eq!((status.code(), &*printed), (Some(1), "the program did not end within 5s\n"));
}

/// The program ends at once, but its child holds the pipes, so the judge is still watching.
#[test]
fn a_program_that_was_seen_to_end_in_time_keeps_its_verdict() {
    let script = answering_and_then("(sleep 1; echo running >&3; sleep 60) &");
    held_for(5.0, Job::start(&[], HASTY, &[], &script)).assert_passes();
}
