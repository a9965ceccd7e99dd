//! How a program's end and its standard error bear on the verdict.

use crate::record::{End, Record};
use crate::{grade_for, line_for, printing, right};

fn failure() -> End {
    End::Failure("exit status: 3".into())
}

/// What the judge shows of `stderr`, for a program that prints no moves.
fn excerpt(stderr: &[u8]) -> String {
    let failure = grade_for(&[], 3, &Record { stderr: stderr.into(), ..printing("") }).unwrap_err();
    failure.excerpt.iter().map(|line| format!("stderr: {line}\n")).collect()
}

#[test]
fn a_bad_end_comes_first_unless_the_moves_went_wrong_before_it() {
    let wandering = "move A to B\nmove B to A\n".repeat(600);
    let (ended, late) = ("the program ended with exit status: 3", "the program did not end within");
    let flooded = "the program printed more than 128 MB";
    for (output, lines) in [
        (&*right(3), [ended, late, flooded]),
        ("", [ended, late, flooded]),
        ("move A to C\nmove A t", [ended, late, flooded]),
        ("move B to C", [ended, "move 1 is illegal", "move 1 is illegal"]),
        ("move B to C\n", ["move 1 is illegal"; 3]),
        ("oops\n", ["line 1 is no move"; 3]),
        (&"x".repeat(20_000), ["line 1 is over 10000 bytes"; 3]),
        (&"\n".repeat(1_000_001), ["line 1000001 is past the limit"; 3]),
        (&wandering, ["too many moves"; 3]),
    ] {
        for (end, start) in [failure(), End::OutOfTime, End::TooMuchOutput].into_iter().zip(lines) {
            let line = line_for(&[], 3, &Record { end, ..printing(output) });
            assert!(line.starts_with(start), "{output:.50}: {line}");
        }
    }
}

#[test]
fn the_line_of_a_bad_end_ends_with_the_last_line_of_standard_error() {
    let long = format!("Error: {}", "x".repeat(30_000));
    for (stderr, end) in [
        ("oops\n No file\r\n \n", r#"ends: "No file""#.into()),
        ("\x1B[31mred", r#"ends: "\u{1b}[31mred""#.into()),
        (&long, format!("ends: \"Error: {}\"...", "x".repeat(153))),
        (&format!("{long}\nlast"), r#"ends: "last""#.into()),
        (" \n", "exit status: 3".into()),
    ] {
        let line =
            line_for(&[], 3, &Record { stderr: stderr.into(), end: failure(), ..printing("") });
        assert!(line.starts_with("the program ended with") && line.ends_with(&end), "{line}");
    }
}

#[test]
fn the_excerpt_has_ten_lines_from_each_end() {
    let numbered = |count| String::from_iter((1..=count).map(|n| format!("line {n}\r\n")));
    let shown = |numbers: std::ops::RangeInclusive<u32>| {
        String::from_iter(numbers.map(|n| format!("stderr: \"line {n}\"\n")))
    };
    for count in [0, 1, 10, 11, 20] {
        assert_eq!(excerpt(numbered(count).as_bytes()), shown(1..=count));
    }
    for count in [21, 5000, 500_000] {
        let ends = [shown(1..=10), shown(count - 9..=count)];
        assert_eq!(excerpt(numbered(count).as_bytes()), ends.join("stderr: ...\n"));
    }
}

/// Only a megabyte is read from each end. In UTF-16, the cut must fall between two characters.
#[test]
fn a_long_standard_error_keeps_its_ends_in_any_encoding() {
    for middle in [499_990, 999_990, 1_500_000, 2_500_000] {
        let text = format!("\u{feff}처음\n{}\n끝\n", "x".repeat(middle));
        let utf_16 =
            |to_bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(to_bytes).collect();
        let expected =
            format!("stderr: \"처음\"\nstderr: {:?}...\nstderr: \"끝\"\n", "x".repeat(160));
        for bytes in [text.clone().into_bytes(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)]
        {
            assert_eq!(excerpt(&bytes), expected);
            // The program was stopped in the middle of a character.
            assert!(excerpt(&[&bytes[..], b"\xED"].concat()).starts_with(&expected));
        }
    }
}

/// The first megabyte ends within one line, and the last starts within another.
#[test]
fn the_two_ends_are_not_spliced_into_a_line_that_was_never_printed() {
    let log = String::from_iter((1..=300_000).map(|n| format!("log {n}\n")));
    let first = String::from_iter((1..=10).map(|n| format!("stderr: \"log {n}\"\n")));
    let long = format!("Error: {} the end", "x".repeat(1_500_000));
    let its_end = format!("...\"{} the end\"", "x".repeat(152));
    let (wide, cut) = ("w".repeat(999_995), format!("stderr: {:?}...\n", "w".repeat(160)));
    for (text, expected) in [
        (format!("{log}{long}\n"), format!("{first}stderr: ...\nstderr: {its_end}\n")),
        (format!("{log}{long}\nlast\n"), format!("{first}stderr: ...\nstderr: \"last\"\n")),
        (format!("{wide}\n{log}{long}"), format!("{cut}stderr: \"log\"...\nstderr: {its_end}\n")),
    ] {
        assert_eq!(excerpt(text.as_bytes()), expected);
    }

    let stderr =
        format!("\u{feff}{log}{long}\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let line = line_for(&[], 3, &Record { stderr, end: failure(), ..printing("") });
    assert!(line.ends_with(&format!("its standard error ends: {its_end}")), "{line}");
}

#[test]
fn the_excerpt_is_cut_short_and_escaped() {
    let stderr = format!("\n\x1B[2J\x07\n{}\n\n", "x".repeat(161));
    let expected =
        format!("stderr: \"\\u{{1b}}[2J\\u{{7}}\"\nstderr: \"{}\"...\n", "x".repeat(160));
    assert_eq!(excerpt(stderr.as_bytes()), expected);
    assert_eq!(excerpt(b"\xFF\xFEo\0h\0"), "stderr: \"oh\"\n");
}

/// Node quotes the source, names the cause, lists some frames, and ends with its version.
#[test]
fn the_excerpt_holds_a_cause_that_is_neither_first_nor_last() {
    let frames = "    at hanoi (hanoi.js:2:3)\n".repeat(30);
    let stderr = format!("hanoi.js:1\nfunction hanoi(n) {{\n^\n\nRangeError\n{frames}\nNode.js\n");
    assert!(excerpt(stderr.as_bytes()).contains("stderr: \"RangeError\"\n"));
}
