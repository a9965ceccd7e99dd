//! The edges of what the judge's clock can tell, on made-up times. `held_up.rs` has real runs.

use std::time::{Duration, Instant};

use crate::clock::{Clock, Seen};

const RUNNING: bool = false;
const ENDED: bool = true;

/// Under a limit of 10 s. Each look is its time in milliseconds, whether the program has ended, and
/// the bytes so far on its output and on its standard error.
fn can_tell(looks: &[(u64, bool, usize, usize)]) -> bool {
    let zero = Instant::now();
    let mut clock = Clock::new(zero, Duration::from_secs(10));
    for &(time, has_ended, stdout, stderr) in looks {
        clock.look(zero + Duration::from_millis(time), Seen { has_ended, stdout, stderr });
    }
    clock.can_tell()
}

#[test]
fn an_end_or_a_move_must_be_seen_within_a_tenth_of_a_second_of_the_limit() {
    for (time, is_in_time) in [(10_100, true), (10_101, false)] {
        assert_eq!(can_tell(&[(time, ENDED, 0, 0)]), is_in_time);
        assert_eq!(can_tell(&[(5000, ENDED, 12, 0), (time, ENDED, 24, 0)]), is_in_time);
    }
    assert!(can_tell(&[(5000, ENDED, 12, 0), (60_000, ENDED, 12, 100)]));
}

#[test]
fn a_program_is_out_of_time_only_if_the_judge_is_at_most_a_second_late() {
    assert!(can_tell(&[(11_000, RUNNING, 12, 0)]));
    assert!(!can_tell(&[(11_001, RUNNING, 12, 0)]));
}

#[test]
fn a_full_pipe_that_was_left_for_over_a_second_matters_only_if_time_runs_out() {
    for (gap, bytes, made_it_wait) in [(1000, 4096, false), (1001, 4095, false), (1001, 4096, true)]
    {
        for (stdout, stderr) in [(bytes, 0), (0, bytes)] {
            let ending = |time, end| {
                let (before, after) =
                    ((5000, RUNNING, 0, 0), (5000 + gap, RUNNING, stdout, stderr));
                can_tell(&[before, after, (time, end, stdout, stderr)])
            };
            assert_eq!(ending(10_000, RUNNING), !made_it_wait);
            assert!(ending(9000, ENDED));
        }
    }
}
