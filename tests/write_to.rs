//! `Steps::write_to`: the right bytes, whatever the writer does.

#![cfg(feature = "std")]

mod support;

use std::io::{self, BufWriter, ErrorKind, Write};

use support::made_up::{MadeUp, made_up};
use support::oracle::{recursion, text};
use type_hanoi::typenum::U200;
use type_hanoi::{Sequence, solve};

#[test]
fn towers_on_both_sides_of_the_block_size() {
    for plates in [0, 1, 5, 11, 12, 13, 14, 15, 16] {
        let mut written = Vec::new();
        solve(plates, 7, 0, 3).unwrap().write_to(&mut written).unwrap();
        assert!(written == text(&recursion(plates, [7, 0, 3])).as_bytes(), "{plates} plates");
    }
}

#[test]
fn a_list() {
    let mut written = Vec::new();
    MadeUp::<U200>::STEPS.write_to(&mut written).unwrap();
    assert_eq!(written, text(&made_up(200)).as_bytes());
}

/// Takes at most 1,000 bytes a call, and is interrupted on every other call.
#[derive(Default)]
struct Reluctant {
    written: Vec<u8>,
    calls: usize,
}

impl Write for Reluctant {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.calls += 1;
        if self.calls % 2 == 1 {
            return Err(ErrorKind::Interrupted.into());
        }
        self.written.write(&bytes[..bytes.len().min(1000)])
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn short_and_interrupted_writes_lose_nothing() {
    for plates in [8, 14] {
        let mut writer = Reluctant::default();
        solve(plates, 0, 2, 1).unwrap().write_to(&mut writer).unwrap();
        assert!(writer.written == text(&recursion(plates, [0, 2, 1])).as_bytes());
    }
}

#[test]
fn a_full_writer_stops_the_tallest_tower() {
    let mut room = vec![0; 200_000];
    let error = solve(128, 0, 2, 1).unwrap().write_to(&mut room[..]).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::WriteZero);
    // Towers whose heights differ by an even number start alike.
    assert!(text(&recursion(14, [0, 2, 1])).as_bytes().starts_with(&room));
}

#[test]
fn a_closed_pipe_is_an_error() {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    assert_eq!(
        solve(64, 0, 2, 1).unwrap().write_to(writer).unwrap_err().kind(),
        ErrorKind::BrokenPipe
    );
}

#[test]
fn an_error_behind_a_buffer_is_not_lost() {
    let full: &mut [u8] = &mut [];
    assert!(solve(1, 0, 2, 1).unwrap().write_to(BufWriter::new(full)).is_err());
}
