//! The field `{word}`: what it takes, and that no wrong answer passes by it.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::Config;
use type_hanoi::Step;

use crate::support::oracle::recursion;
use crate::support::seeded;
use crate::{check, line_for, no_verdict, printing, refusal, try_grade};

/// Times, versions and dates, as programs print them.
const WORDS: &[&str] = &[
    "870µs",
    "1.2ms",
    "12ms",
    "3.021s",
    "0,25",
    "1,234",
    "1\u{202f}234",
    "1e-3",
    "NaN",
    "3.12.1",
    "2027-01-21",
    "12:31:03",
    "(1m31s)",
    "B",
    "2",
];

#[test]
fn a_time_passes_in_any_unit() {
    for (each, pegs, line) in [
        ("move {from} to {to}", "A,B,C", "move A to C"),
        ("{from} {to}", "1,2,3", "1 3"),
        ("{from}{to}", "1,2,3", "13"),
        ("{from},{to}", "1,2,3", "1,3"),
        ("{from}-{to}", "0,1,2", "0-2"),
    ] {
        let passes = |after: &str, text: &str| {
            let options = ["--move", each, "--pegs", pegs, "--after", after];
            check(&options, &[(1, &format!("{line}\n{text}"), "solved in")]);
        };
        for time in ["870µs", "1.2ms", "12ms", "1.231s"] {
            passes("took {word}", &format!("took {time}"));
            passes("default:{word}", &format!("default: {time}\r\n"));
        }
        passes("spent {word} s", "spent 0,25 s");
        passes("took {word} ms", "took 1,234 ms");
        passes("at {word} {word} UTC", "at 2027-01-22 12:31:03 UTC");
    }
}

#[test]
fn it_takes_one_word_of_any_bytes() {
    let after = ["--after=took {word}"];
    for text in ["took", "took ", "took 1 ms", "took1ms"] {
        check(&after, &[(1, &format!("move A to C\n{text}"), "line 2 is no move")]);
    }
    // This is `µ` in Windows-1252.
    assert_eq!(line_for(&after, 1, &printing(b"move A to C\ntook 870\xb5s")), "solved in 1 move");
}

#[test]
fn it_stands_for_any_spare_peg() {
    let cases: &[_] = &[
        (2, "move A to B via C\nmove A to C via B\nmove B to C via A", "solved in"),
        (1, "move A to B via C", "not solved"),
        (1, "move A to C via", "line 1 is no move"),
    ];
    check(&["--move=move {from} to {to} via {word}"], cases);
}

#[test]
fn the_refusal_of_a_number_leads_to_it() {
    let error = refusal(&["--before=Python {number}.{number}.{number}"]);
    assert!(error.contains("let one {word} stand for all up to the next space"));
    check(&["--before=Python {word}"], &[(1, "Python 3.12.1\nmove A to C", "solved in")]);
}

#[test]
fn a_pattern_in_which_it_could_take_other_text_is_refused() {
    let (text_after, field_before) = ("right after {word}", "right after another field");
    for (pattern, pegs, words) in [
        ("--after=took {word}s", "A,B,C", text_after),
        ("--after=({word})", "A,B,C", text_after),
        ("--after={word}{word}", "A,B,C", text_after),
        ("--after={word}:{count}", "A,B,C", text_after),
        ("--move={word}{from} {to}", "A,B,C", text_after),
        ("--move={from} {to}{word}", "A,B,C", field_before),
        ("--move={from} {to} {plate}{word}", "A,B,C", field_before),
        ("--before={count}{word}", "A,B,C", field_before),
        ("--after=took {number}{word}", "A,B,C", field_before),
        ("--after={number}.{word}", "A,B,C", "digits right after {number}"),
        ("--move={from} {to} {word}", "post,post b,C", "the peg's name \"post b\""),
        ("--move={from} {to}-{word}", "A,A-1,C", "the peg's name \"A-1\""),
        ("--move={word} {from} {to}", "top,B,the old top", "the peg's name \"the old top\""),
    ] {
        let error = refusal(&[pattern, "--pegs", pegs]);
        assert!(error.contains(words), "{pattern}: {error}");
    }
}

#[test]
fn a_pattern_that_keeps_it_apart_is_taken() {
    for (pattern, pegs, line) in [
        ("{from} {to} {word}", "I,II,III", "I III II"),
        ("{word} {from} {to} {word}", "rod A,rod B,rod C", "rod rod A rod C rod"),
        ("{from} {to} via {word}", "post,post b,post c", "post post c via b"),
        ("{step},{from},{to},{word}", "1,2,3", "1,1,3,0.12"),
        ("{from} {word} {to}", "A,B,C", "A => C"),
    ] {
        check(&["--move", pattern, "--pegs", pegs], &[(1, line, "solved in")]);
    }
}

#[test]
fn text_that_could_hide_a_move_gets_no_verdict() {
    for (each, text, output) in [
        ("{from}->{to}", "--after={word}", "1->3\n3->1"),
        ("{from}->{to}", "--after={word}", "1->3\n3->11.2ms"),
        ("{from}->{to}", "--after=took {word}", "1->3\ntook 1.2ms3->1"),
        ("{from}->{to}", "--after=took {word} s", "1->3\ntook 3->11.2 s"),
        ("{from}->{to}", "--after=done\n{word}", "1->3\ndone\n1.2ms3->1"),
        ("{from}->{to}", "--before={word}\nHanoi", "1->2v1\nHanoi\n1->3"),
        ("{from}->{to}", "--before=v{word}", "v11->2 1->3"),
        ("{from} {to}", "--after={count} {word}", "1 3\n1 2"),
        ("{from}{to}", "--after={number} {word}", "13\n310.5 s"),
        ("{from}{to}", "--before=t={word}", "t=1,023\n13"),
        ("{number} {from}{to}", "--before=v{word}", "v10.5 120.6 13"),
        ("{word} {from}->{to}", "--before={number}", "70.5 1->20.6 1->3"),
    ] {
        let error = no_verdict(&["--pegs=1,2,3", "--move", each, text], 1, output);
        assert!(error.contains("or as a move") && error.contains("place of the {word}"), "{error}");
    }
}

#[test]
fn a_move_that_could_hide_another_gets_no_verdict() {
    for (patterns, line) in [
        (&["--move={from}>{to},{word}"][..], "A>C,2msC>A,3ms"),
        (&["--move={from}>{to}", "--move={from}>{to} {word}"], "A>C C>A"),
        (&["--move={from}>{to}", "--move={word} {from}>{to}"], "A>B2ms A>C"),
        (&["--move={from} {to}", "--move={from} {word} {to}"], "A BB C"),
    ] {
        let error = no_verdict(patterns, 1, line);
        assert!(error.contains("one move or as two"), "{error}");
    }
}

#[test]
fn text_that_is_checked_hides_no_move() {
    let options = ["--move={from} {to}", "--pegs=1,2,3", "--after={plates} {count} {word}"];
    check(&options, &[(2, "1 2\n1 3\n2 3\n2 3 870µs", "solved in")]);
    let options = ["--before=Moves read like move A to C, in version {word}"];
    check(&options, &[(1, "Moves read like move A to C, in version 2\nmove A to C", "solved in")]);
}

#[test]
fn the_advice_for_no_verdict_gives_one() {
    let with = |after| ["--move={from}{to}", "--pegs=1,2,3", after];
    let output = "13\ntook 0.012";
    let error = no_verdict(&with("--after=took {word}"), 1, output);
    assert!(error.contains("write {number} or plain text in place of the {word}"), "{error}");
    check(&with("--after=took {number}"), &[(1, output, "solved in")]);
}

const MOVES: &[&str] = &[
    "move {from} to {to}",
    "{from}->{to}",
    "{from} {to}",
    "{from}{to}",
    "{from}-{to}",
    "move {from} to {to} via {word}",
    "{from} {to} {word}",
    "{word} {from}{to}",
    "{word} {from} {to} {word}",
    "{from} {word} {to}",
    "{from}{to}:{word}",
    "{plate},{from},{to},{word}",
];

const TEXTS: &[&str] = &[
    "",
    "{word}",
    "took {word}",
    "t={word}",
    "{word} s",
    "{word} {word}",
    "{word} {word} {word} {word}",
    "{count} {word}",
    "{word} {number}",
    "{word}\nHanoi",
    "Hanoi\n{word}",
];

/// A judge's options, and a program's way of printing that fits them.
#[derive(Debug)]
struct Form {
    each: &'static str,
    before: &'static str,
    after: &'static str,
    pegs: &'static str,
    plates: u8,
    /// Each `{word}` takes the next of these.
    words: Vec<&'static str>,
}

fn forms(fewest_plates: u8) -> impl Strategy<Value = Form> {
    let patterns = (select(MOVES), select(TEXTS), select(TEXTS), select(&["A,B,C", "1,2,3"][..]));
    let words = proptest::collection::vec(select(WORDS), 5);
    (patterns, fewest_plates..=3, words).prop_map(|((each, before, after, pegs), plates, words)| {
        Form { each, before, after, pegs, plates, words }
    })
}

impl Form {
    fn line(&self, step: Step) -> String {
        let peg = |place: u8| self.pegs.split(',').nth(place.into()).unwrap();
        let line = self.each.replace("{from}", peg(step.from)).replace("{to}", peg(step.to));
        line.replace("{plate}", &step.plate.to_string())
    }

    /// Each line with its ending, and with the fields that are not a move's still to fill in.
    fn lines(&self, steps: &[Step]) -> Vec<String> {
        let text = |text: &'static str| text.lines().map(String::from);
        let moves = steps.iter().map(|&step| self.line(step));
        text(self.before).chain(moves).chain(text(self.after)).map(|it| it + "\n").collect()
    }

    /// Whether the `lines` pass. `None` if there is no verdict.
    fn passes(&self, lines: &[String]) -> Option<bool> {
        let count = (1 << self.plates) - 1;
        let output = lines.concat().replace("{count}", &count.to_string());
        let output = output.replace("{number}", "0.5");
        let mut words = self.words.iter().cycle();
        let filled = |part: &str| part.replace("{word}", words.next().unwrap());
        let output = String::from_iter(output.split_inclusive("{word}").map(filled));

        let Self { each, before, after, pegs, .. } = *self;
        let options = ["--move", each, "--before", before, "--after", after, "--pegs", pegs];
        try_grade(&options, self.plates, &printing(output)).ok().map(|grade| grade.is_ok())
    }
}

proptest! {
    #![proptest_config(Config { cases: 1000, ..seeded() })]

    #[test]
    fn a_right_answer_never_fails(form in forms(0)) {
        let passes = form.passes(&form.lines(&recursion(form.plates, [0, 2, 1])));
        // None of the words looks like one of these moves, so there must be a verdict.
        if form.each.contains("move") || form.each.contains("->") {
            prop_assert_eq!(passes, Some(true));
        }
        prop_assert_ne!(passes, Some(false));
    }

    #[test]
    fn no_answer_passes_with_a_move_too_many(form in forms(0), from in 0..3_u8, by in 1..3_u8) {
        let right = form.lines(&recursion(form.plates, [0, 2, 1]));
        let extra = form.line(Step { plate: 1, from, to: (from + by) % 3 });
        for at in 0..=right.len() {
            let mut wrong = right.clone();
            wrong.insert(at, format!("{extra}\n"));
            for lines in with_each_ending(&wrong, at) {
                prop_assert_ne!(form.passes(&lines), Some(true), "{:?}", lines);
            }
        }
    }

    #[test]
    fn no_answer_passes_with_a_move_missing_or_reversed(form in forms(1), at: Index) {
        let right = recursion(form.plates, [0, 2, 1]);
        let (mut missing, mut reversed, at) = (right.clone(), right.clone(), at.index(right.len()));
        let Step { plate, from, to } = missing.remove(at);
        reversed[at] = Step { plate, from: to, to: from };
        let at = form.before.lines().count() + at;
        for wrong in [missing, reversed] {
            for lines in with_each_ending(&form.lines(&wrong), at) {
                prop_assert_ne!(form.passes(&lines), Some(true), "{:?}", lines);
            }
        }
    }
}

/// The `lines`, with each thing that a program may print on each side of the one `at`: a newline, a
/// space, or nothing at all.
fn with_each_ending(lines: &[String], at: usize) -> impl Iterator<Item = Vec<String>> {
    let endings = ["\n", " ", ""];
    let pairs = endings.into_iter().flat_map(move |ahead| endings.map(|behind| [ahead, behind]));
    pairs.map(move |[ahead, behind]| {
        let mut lines = lines.to_vec();
        for (at, ending) in [(at.checked_sub(1), ahead), (Some(at), behind)] {
            if let Some(line) = at.and_then(|at| lines.get_mut(at)) {
                *line = line.replace('\n', ending);
            }
        }
        lines
    })
}
