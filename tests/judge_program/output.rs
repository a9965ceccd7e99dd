//! What the judge makes of lines in its default form, and its limits on them.

use crate::{HASTY, PATIENT, check};

#[test]
fn right_answers_pass_however_they_are_spaced() {
    let blanks = format!("print={}", "\n".repeat(5000));
    let cases: &[(_, &[_], _)] = &[
        (0, &[], "solved in 0 moves"),
        (5, &["solve=5"], "solved in 31 moves"),
        (3, &["print=\n", "solve=3", "print=\n \n", &blanks], "solved in 7 moves"),
        (2, &["print= move  A\tto B \r\n\r\nmove A to C\r\nmove B to C"], "solved in 3 moves"),
        (1, &["print=\u{feff}move A to C\n"], "solved in 1 move"),
        (1, &["print=\u{feff}\r\n", "solve=1"], "solved in 1 move"),
        (3, &["complain", "solve=3"], "solved in 7 moves"),
        // On Windows, the main thread itself has less stack than that.
        #[cfg(unix)]
        (3, &["large-array", "solve=3"], "solved in 7 moves"),
    ];
    check(PATIENT, cases);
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
    check(PATIENT, cases);
}

#[test]
fn a_line_that_is_no_move_is_quoted_with_its_number() {
    let long = format!("print={}\n", "é".repeat(161));
    let shortened = format!("line 1 is no move: \"{}\"...", "é".repeat(160));
    let cases: &[(_, &[_], _)] = &[
        (1, &["print=\n\nmove A to D\r\n"], r#"line 3 is no move: "move A to D""#),
        (
            1,
            &["solve=1", "print=done"],
            r#"line 2 is no move: "done"; expected "move {from} to {to}", with pegs "A", "B", "C""#,
        ),
        (1, &["print=moveA to C"], "line 1 is no move"),
        (1, &["print=\n\u{feff}move A to C"], r#"line 2 is no move: "\u{feff}move"#),
        (1, &["print=move A to C now\n"], r#"line 1 is no move: "move A to C now""#),
        (1, &["print=\x1B[1mmove\rA\n"], r#"line 1 is no move: "\u{1b}[1mmove\rA""#),
        (1, &["print-latin-1"], "line 1 is no move: \"d\u{FFFD}placer\""),
        (1, &[&long], &*shortened),
    ];
    check(PATIENT, cases);
}

#[test]
fn endless_output_meets_a_limit() {
    let cases: &[(_, &[_], _)] = &[
        (3, &["solve=3", "repeat=move C to A\nmove A to C\n"], "too many moves"),
        (3, &["repeat=oops\n"], "line 1 is no move"),
        (3, &["repeat=x"], "line 1 is over 10000 bytes: \"xxx"),
        (3, &["solve=3", "repeat= "], "line 8 is over 10000 bytes"),
    ];
    check(PATIENT, cases);
    check(HASTY, &[(3, &["solve=3", "repeat=\n"], "the program did not end within 1s")]);
}

#[test]
fn each_limit_at_its_edge() {
    let wandering = format!("print={}", "move A to B\nmove B to A\n".repeat(500));
    let padded = |bytes: usize| format!("print={:1$}\n", "move A to C", bytes - 1);
    let too_many = "too many moves: the limit is 1001";
    let cases: &[(_, &[_], _)] = &[
        (20, &["solve=20"], "solved in 1048575 moves"),
        (1, &[&wandering, "solve=1"], "not shortest: it solves the puzzle in 1001 moves"),
        (1, &[&wandering, "print=move A to B\nmove B to C\n"], too_many),
        (1, &[&padded(10_000)], "solved in 1 move"),
        (1, &[&padded(10_001)], "line 1 is over 10000 bytes"),
    ];
    check(PATIENT, cases);
}
