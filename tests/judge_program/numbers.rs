//! The field `{number}`, which is not checked. `forms.rs` tries it on each kind of wrong move.

use crate::{check, line_for, no_verdict, printing, refusal};

#[test]
fn it_takes_any_number_as_programs_print_them() {
    let (huge, tiny) = ("9".repeat(400), format!("{:e}", f64::MIN_POSITIVE));
    let numbers = [
        "0", "007", "-3", "+3", "0.25", ".5", "-.5", "5.", "1.e-05", "1e9", "1E+09", "2.5e-07",
        &huge, &tiny,
    ];
    for number in numbers {
        let output = format!("move A to C\ntook {number}s, or {number}.");
        check(&["--after=took {number}s, or {number}."], &[(1, &output, "solved in")]);
    }
    for no_number in ["", "-", ".", "e5", "1e", "1e+", "1.2.3", "--1", "1 2", "0x1f", "NaN", "A"] {
        let output = format!("move A to C\ntook {no_number} s");
        check(&["--after=took {number} s"], &[(1, &output, "line 2 is no move")]);
    }
}

#[test]
fn its_last_dot_is_the_pattern_s_unless_the_line_has_one_to_spare() {
    for (after, fitting, other) in [
        ("{number}", ["7", "7."], "7.."),
        ("{number}.", ["7.", "7.."], "7..."),
        ("{number}... s", ["7... s", "7.... s"], "7.. s"),
    ] {
        let output = |text| format!("move A to C\n{text}");
        let [without, with] = fitting.map(output);
        let cases: &[_] =
            &[(1, &*without, "solved in"), (1, &with, "solved in"), (1, &output(other), "line 2")];
        check(&["--after", after], cases);
    }
    check(&["--before={number}.", "--move=.{from} {to}"], &[(1, "7. .A C", "solved in")]);

    // This is the changelog's upgrade step.
    check(&["--after={number}."], &[(1, "move A to C\n7. .", "line 2")]);
    check(&["--after={number} ."], &[(1, "move A to C\n7. .", "solved in")]);
}

/// With two readings of each dot, these would take 2^100 steps.
#[test]
fn many_last_dots_take_no_time() {
    let (ranges, line) = ("{number}..{number} ".repeat(100), "1...5 ".repeat(100));
    check(&["--after", &ranges], &[(1, &format!("move A to C\n{line}"), "solved in")]);

    let each = "{number}{from}{number} ".repeat(100) + "{to}";
    check(&["--move", &each, "--pegs=..,B,C"], &[(1, &(line + "C"), "solved in")]);
}

#[test]
fn a_peg_s_name_may_start_with_a_dot() {
    let each = "--move={number}{from} {to}";
    check(&[each, "--pegs=.a,.b,.c"], &[(1, "7.a .c", "solved in"), (1, "7..a .c", "solved in")]);
    assert!(no_verdict(&[each, "--pegs=a,.a,c"], 1, "7.a c").contains("two different moves"));
}

#[test]
fn it_may_come_twice_with_two_values_beside_a_field_that_is_checked() {
    let cases: &[_] = &[
        (1, "0:01.5 #1 A>C 7em", "solved in"),
        (1, "0:01.5 #2 A>C 7em", "move 1 is illegal: `plate-2"),
        (1, "0:01.5 #1 A>B 7em", "not solved"),
    ];
    check(&["--move={number}:{number} #{plate} {from}>{to} {number}em"], cases);
}

#[test]
fn a_pattern_in_which_it_could_take_other_digits_is_refused() {
    for (pattern, pegs) in [
        ("--move={number}{from} {to}", "1,2,3"),
        ("--move={number}{from} {to}", "A,B,3rd"),
        ("--move={number}.{from} {to}", "1,2,3"),
        ("--move={number}e{from} {to}", "1,2,3"),
        ("--move={number}E-{from} {to}", "1,2,3"),
        ("--move={number}{from} {to}", "c1,d1,e1"),
        ("--move={number}{from} {to}", "A,B,.5"),
        ("--move={number}{from}{to}", "e,1x,y"),
        ("--move={number}{from}-{plate} {to}", "D,E,F"),
        ("--move={from} {to}{number}", "1,2,3"),
        ("--move={from} {to}{number}", "A,B,C3"),
        ("--move={number}{plate} {from} {to}", "A,B,C"),
        ("--move={number}.{step} {from} {to}", "A,B,C"),
        ("--move={plate}{number} {from} {to}", "A,B,C"),
        ("--before={number}e+{count}", "A,B,C"),
        ("--before={number}{number}", "A,B,C"),
        ("--after={number}.{plates}", "A,B,C"),
        ("--after={number}.e-{count}", "A,B,C"),
        ("--after={number}.0", "A,B,C"),
    ] {
        let error = refusal(&[pattern, "--pegs", pegs]);
        assert!(error.contains("so there is no telling where one ends"), "{pattern}: {error}");
    }
}

#[test]
fn a_pattern_that_keeps_it_apart_is_taken() {
    for (pattern, pegs, line) in [
        ("{number}{from}{to}{number}", "D,E,F", "0DF1e3"),
        ("{number}{from}{to}", "E,D,F", "0EF"),
        ("{number}. {from} {to}", "1,2,3", "0. 1 3"),
        ("{number}.{from} {to}", "A,B,C", "0.A C"),
        ("{number}-{from}-{to}-{number}", "1,2,3", "-1-1-3--1"),
        ("{plate}.{number},{from},{to}", "1,2,3", "1.50,1,3"),
    ] {
        check(&["--move", pattern, "--pegs", pegs], &[(1, line, "solved in")]);
    }
}

#[test]
fn text_that_could_be_a_move_too_many_gets_no_verdict() {
    for (each, text, output) in [
        ("{from} {to}", "--after={number} {number}", "1 3\n3 1"),
        ("{from} {to}", "--before={number} {number}", "2 1\n1 3"),
        ("{from} {to}", "--before=Hanoi\n{number} {number}\n", "Hanoi\n2 1\n1 3"),
        ("{from}{to}", "--after={number}", "13\n31"),
        ("{from}{to}", "--before=n={number}", "n=121\n13"),
        ("move {from} to {to}", "--after=move {number} to {number}", "move 1 to 3\nmove 3 to 2"),
    ] {
        let error = no_verdict(&["--pegs=1,2,3", "--move", each, text], 1, output);
        assert!(error.contains("or as a move"), "{error}");
    }
    // With no plates, one line may hold both texts.
    let both = ["--move={from} {to}", "--pegs=1,2,3", "--before={number}", "--after={number}"];
    assert!(no_verdict(&both, 0, "1 3").contains("or as a move"));
}

/// Other text stands between each of these and the moves, or a line ends there.
#[test]
fn text_that_is_not_next_to_the_moves_may_look_like_one() {
    for (each, text, output) in [
        ("{from} {to}", "--before={number} {number}\nHanoi", "2 1\nHanoi\n1 3"),
        ("{from} {to}", "--after=done\n{number} {number}", "1 3\ndone\n3 1"),
        ("{from}{to}", "--before=n={number}\n", "n=121\n13"),
        ("{from}{to}", "--after=took {number}", "13\ntook 0.031"),
    ] {
        check(&["--pegs=1,2,3", "--move", each, text], &[(1, output, "solved in")]);
    }
}

#[test]
fn text_that_is_no_move_may_stand_beside_moves_of_digits() {
    let options = ["--move={from} {to}", "--pegs=1,2,3", "--before={number}", "--after={number}"];
    let cases: &[_] = &[
        (1, "1\n1 3\n0.25", "solved in"),
        (1, "1 1 3\n3", "solved in"),
        (1, "1\n1 3\n3 1\n0.25", "not solved"),
        (1, "1\n1 3", "the output ends without"),
        (1, "1 3\n0.25", "line 2 is one too many"),
    ];
    check(&options, cases);
    let options = ["--move={from}{to}", "--pegs=1,2,3", "--before=n={number}"];
    check(&options, &[(1, "n=12\n13", "solved in"), (1, "n=12 13", "solved in")]);
}

#[test]
fn a_first_move_that_counts_from_0_leads_to_it() {
    let output = "0. ring 0: A to B\n1. ring 1: A to C\n2. ring 0: B to C";
    let mut pattern = String::from("--move={step}. ring {plate}: {from} to {to}");
    for field in ["{step}", "{plate}"] {
        let line = line_for(&[&pattern], 2, &printing(output));
        assert!(line.ends_with(&format!("write {{number}} in place of {field}")), "{line}");
        pattern = pattern.replace(field, "{number}");
    }
    check(&[&pattern], &[(2, output, "solved in 3 moves")]);

    for other in ["1. ring 2: A to B", "2. ring 1: A to B", "1. ring 1: A to B\n2. ring 0: A to C"]
    {
        let line = line_for(&["--move={step}. ring {plate}: {from} to {to}"], 2, &printing(other));
        assert!(!line.starts_with("solved") && !line.contains("{number}"), "{line}");
    }
}
