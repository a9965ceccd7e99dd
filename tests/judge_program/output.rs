//! What the judge makes of lines in its default form, and its limits on them.

use crate::{check, line_for, printing, right};

#[test]
fn right_answers_pass_however_they_are_spaced() {
    let cases: &[(_, &str, _)] = &[
        (0, "", "solved in 0 moves"),
        (5, &right(5), "solved in 31 moves"),
        (3, &format!("\n{}\n \n{}", right(3), "\n".repeat(50_000)), "solved in 7 moves"),
        (2, " move  A\tto B \r\n\r\nmove A to C\r\nmove B to C", "solved in 3 moves"),
        (1, "\u{feff}move A to C\n", "solved in 1 move"),
        (1, "\u{feff}\r\nmove A to C\n", "solved in 1 move"),
    ];
    check(&[], cases);
}

#[test]
fn a_byte_order_mark_says_how_to_read_the_bytes() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let line = |text: &str| {
            let bytes = Vec::from_iter(text.encode_utf16().flat_map(to_bytes));
            line_for(&["--pegs=가,나,다"], 1, &printing(bytes))
        };
        assert_eq!(line("\u{feff}move 가 to 다\r\n"), "solved in 1 move");
        assert!(line("\u{feff}").starts_with("not solved: after 0 moves"));
        assert!(line("\u{feff}move 가 to 나\r\n").starts_with("not solved"));
        assert!(line("move 가 to 다\r\n").starts_with("line 1 is no move"));
    }
}

#[test]
fn wrong_answers_get_their_verdict() {
    let cases: &[(_, &str, _)] = &[
        (3, "", "not solved: after 0 moves the plates are not all on peg C"),
        (3, &right(2), "not solved: after 3 moves"),
        (1, "move A to C\nmove C to A\n", "not solved: after 2 moves"),
        (1, "move A to B\nmove B to C\n", "not shortest"),
        (2, "move A to C\nmove A to C\n", "move 2 is illegal: `(A => C)`"),
        (1, "move A to C\nmove C to C", "move 2 is illegal"),
    ];
    check(&[], cases);
}

#[test]
fn a_line_that_is_no_move_is_quoted_with_its_number() {
    let shortened = format!("line 1 is no move: \"{}\"...", "é".repeat(160));
    let cases: &[(_, &str, _)] = &[
        (1, "\n\nmove A to D\r\n", r#"line 3 is no move: "move A to D""#),
        (
            1,
            "move A to C\ndone",
            r#"line 2 is no move: "done"; expected "move {from} to {to}", with pegs "A", "B", "C""#,
        ),
        (1, "moveA to C", "line 1 is no move"),
        (1, "\n\u{feff}move A to C", r#"line 2 is no move: "\u{feff}move"#),
        (1, "move A to C now\n", r#"line 1 is no move: "move A to C now""#),
        (1, "\x1B[1mmove\rA\n", r#"line 1 is no move: "\u{1b}[1mmove\rA""#),
        (1, &"é".repeat(161), &*shortened),
    ];
    check(&[], cases);
    let latin_1 = line_for(&[], 1, &printing(b"d\xE9placer\n"));
    assert!(latin_1.starts_with("line 1 is no move: \"d\u{FFFD}placer\""), "{latin_1}");
}

#[test]
fn each_limit_at_its_edge() {
    let wandering = "move A to B\nmove B to A\n".repeat(500);
    let blanks = "\n".repeat(1_000_000);
    let padded = |text: &str, bytes: usize| format!("{text:0$}\n", bytes - 1);
    let cases: &[(_, &str, _)] = &[
        (1, &format!("{wandering}move A to C"), "not shortest: it solves the puzzle in 1001 moves"),
        (1, &format!("{wandering}move A to B\nmove B to C"), "too many moves: the limit is 1001"),
        (1, &padded("move A to C", 10_000), "solved in 1 move"),
        (1, &padded("move A to C", 10_001), "line 1 is over 10000 bytes"),
        (0, &padded("", 10_000), "solved in 0 moves"),
        (0, &padded("", 10_001), "line 1 is over 10000 bytes"),
        (1, &format!("{blanks}move A to C\n{blanks}"), "solved in 1 move"),
        (
            1,
            &format!("{blanks}\nmove A to C"),
            "line 1000001 is past the limit of 1000000 blank lines",
        ),
        (1, &format!("move A to C\n{blanks} \r\n"), "line 1000002 is past the limit"),
        (0, &"é".repeat(5001), "line 1 is over 10000 bytes: \"éé"),
    ];
    check(&[], cases);
}
