//! The forms in which programs print their moves, each on a right answer and on wrong ones.

use type_hanoi::Step;

use crate::command::{EXAMPLES, PATIENT, judge, line_of};
use crate::support::oracle::recursion;
use crate::{check, line_for, printing};

#[derive(Clone, Copy)]
struct Form {
    before: &'static str,
    each: &'static str,
    /// The smallest plate's move, if that is worded another way.
    smallest: Option<&'static str>,
    after: &'static str,
    pegs: &'static str,
}

const PLAIN: Form =
    Form { before: "", each: "move {from} to {to}", smallest: None, after: "", pegs: "A,B,C" };
const RUNTIME: Form = Form { each: "plate-{plate}, ({from} => {to})", pegs: "0,1,2", ..PLAIN };
const KOREAN: Form = Form {
    each: "{plate}번 원반을 {from}에서 {to}로 이동",
    after: "원반 {plates}개 하노이탑 운반 횟수 : {count}",
    ..PLAIN
};

const FORMS: &[Form] = &[
    PLAIN,
    RUNTIME,
    KOREAN,
    Form { before: "{count}\n", each: "{from} {to}", pegs: "1,2,3", ..PLAIN },
    Form {
        before: "How many disks? ",
        each: "Disk {plate} goes from rod {from} to rod {to}",
        ..PLAIN
    },
    Form { each: "{from} -> {to}", pegs: "left,right,middle", ..PLAIN },
    Form { each: "{step}.Take {plate} from {from} to {to}", ..PLAIN },
    Form {
        each: "Ring {plate}: {from}, {to}",
        smallest: Some("The top ring: {from}, {to}"),
        ..PLAIN
    },
    Form { each: "Ring {plate}: {from}, {to}", smallest: Some("Ring 1: {from}, {to}"), ..PLAIN },
    Form { each: "{plate}{from}{to}", pegs: "post,post b,post bb", ..PLAIN },
    Form { each: r#"{"from": "{from}", "to": {{to}}}"#, pegs: "C,A,B", ..PLAIN },
    Form { each: "ring {number}: {from} to {to}", after: "took {number} s", ..PLAIN },
    Form {
        before: "{number} s, {count} moves: ",
        each: "[{number}:{number}] {step}. {from} {to} {number}",
        pegs: "1,2,3",
        ..PLAIN
    },
    Form { each: "{from} to {to} via {word}", after: "took {word}", ..PLAIN },
    Form { before: "Hanoi\n\n{plates} rings:", after: "That is {count}.\nBye", ..PLAIN },
];

impl Form {
    fn options(&self) -> Vec<&str> {
        let mut options = vec!["--move", self.each, "--pegs", self.pegs];
        options.extend(self.smallest.into_iter().flat_map(|smallest| ["--move", smallest]));
        [&options, PATIENT, &["--before", self.before, "--after", self.after]].concat()
    }

    fn lines(&self, steps: &[Step]) -> Vec<String> {
        let pegs = Vec::from_iter(self.pegs.split(','));
        let line = |(number, step): (u32, &Step)| {
            (self.smallest.filter(|_| step.plate == 1).unwrap_or(self.each))
                .replace("{step}", &number.to_string())
                .replace("{plate}", &step.plate.to_string())
                .replace("{number}", &(step.plate - 1).to_string())
                .replace("{from}", pegs[usize::from(step.from)])
                .replace("{to}", pegs[usize::from(step.to)])
        };
        (1..).zip(steps).map(line).collect()
    }

    /// The whole output, with `{plates}`, `{count}` and the text's other fields still to fill in.
    fn output(&self, lines: &[String]) -> String {
        format!("{}{}\n{}\n", self.before, lines.join("\n"), self.after)
    }

    /// The verdict on `output` as the answer for three plates.
    fn verdict(&self, output: &str) -> String {
        let output = output.replace("{plates}", "3").replace("{count}", "7");
        let output = output.replace("{number}", "2.5e-07").replace("{word}", "870µs");
        line_for(&self.options(), 3, &printing(output))
    }
}

#[test]
fn a_right_answer_passes_in_each_form_however_it_is_saved() {
    for form in FORMS {
        let output = form.output(&form.lines(&recursion(3, [0, 2, 1])));
        let untidy = format!("\u{feff}{}", output.replace(' ', " \t ").replace('\n', " \r\n\r\n "));
        for output in [&output, &untidy, output.trim_end()] {
            assert_eq!(form.verdict(output), "solved in 7 moves", "{output}");
        }
    }
}

#[test]
fn a_wrong_answer_fails_in_each_form() {
    let right = recursion(3, [0, 2, 1]);
    for form in FORMS {
        let fails = |output: String, words: &str| {
            let line = form.verdict(&output);
            assert!(!line.starts_with("solved") && line.contains(words), "{output}{line}");
        };
        let with_steps = |steps: &[Step]| form.output(&form.lines(steps));
        let (lines, whole) = (form.lines(&right), with_steps(&right));

        fails(with_steps(&recursion(3, [0, 1, 2])), "not solved");
        fails(with_steps(&right[..6]), "not solved");
        fails(
            with_steps(&[&right[..], &[Step { plate: 1, from: 2, to: 0 }]].concat()),
            "not solved",
        );
        for at in 0..7 {
            let with =
                |steps: &[Step]| with_steps(&[&right[..at], steps, &right[at + 1..]].concat());
            let step @ Step { plate, from, to } = right[at];
            fails(with(&[]), "");
            fails(with(&[step, step]), "is illegal");
            fails(with(&[Step { to: 3 - from - to, ..step }]), "");
            if form.each.contains("{plate}") {
                fails(with(&[Step { plate: plate + 1, ..step }]), "another plate is on top");
            }
            fails(whole.replacen(&lines[at], &format!("{}\noops", lines[at]), 1), "\"oops\"");
        }
        fails(format!("oops\n{whole}"), "line 1");
        fails(format!("{whole}oops\n"), "\"oops\"");

        for (field, wrong) in [("{count}", "8"), ("{plates}", "4")] {
            if whole.contains(field) {
                fails(whole.replace(field, wrong), &format!("gives {wrong} for {field}"));
            }
        }
        if form.each.contains("{step}") {
            fails(whole.replace("5.", "6."), "line 5 gives 6 for {step}, but it should be 5");
        }
        if !form.before.is_empty() {
            fails(Form { before: "", ..*form }.output(&lines), "line 1 is not the text before");
        }
        if !form.after.is_empty() {
            fails(Form { after: "", ..*form }.output(&lines), "the output ends without");
            fails(format!("{whole}{}", lines[0]), "is one too many");
        }
    }
}

#[test]
fn this_crate_s_own_examples_pass() {
    for (form, plates, example, moves) in
        [(RUNTIME, "5", "runtime", 31), (KOREAN, "4", "lettered_moves", 15)]
    {
        let mut judge = judge();
        judge.args(form.options()).arg(plates).arg(EXAMPLES.join(example));
        assert_eq!(line_of(judge), format!("solved in {moves} moves"));
    }
}

#[test]
fn a_verdict_has_the_author_s_names() {
    let cases: &[_] = &[
        (
            1,
            "move C to the B",
            "not solved: after 1 move the plates are not all on peg A, but at peg C: [], peg the B: [1], peg A: []",
        ),
        (
            1,
            "move the B to A",
            "move 1 is illegal: `(the B => A)`: the peg is empty: peg the B has no",
        ),
    ];
    check(&["--pegs", "C,the B,A"], cases);
}

#[test]
fn numbers_are_read_whole_and_may_be_padded() {
    let cases: &[_] = &[
        (1, "#  1 :A>C (01)", "solved in"),
        (1, "#257:A>C (257)", "move 1 is illegal: `plate-257, (A => C)`"),
        (1, "#18446744073709551617:A>C (1)", "line 1 is no move"),
        (1, "#1:A>C (2)", "line 1 is no move"),
    ];
    check(&["--move", "#{plate}:{from}>{to} ({plate})"], cases);
}

#[test]
fn text_that_looks_like_a_move_and_text_with_no_moves() {
    let numbers = ["--move={from} {to}", "--pegs=1,2,3", "--after={plates} {count}"];
    check(&numbers, &[(2, "1 2\n1 3\n2 3\n2 3", "solved in 3 moves")]);
    check(&numbers, &[(2, "1 2\n1 3\n2 3", "the output ends without")]);
    check(&["--before=n?", "--after=done"], &[(0, "n? done", "solved in 0 moves")]);
    check(&["--before=n?"], &[(0, "", "the output ends without \"n?\"")]);
    check(&["--before=n?\n"], &[(1, "n? move A to C", "line 1 is not the text before")]);
}

#[test]
fn a_fault_after_the_text_before_the_moves_quotes_the_whole_line() {
    check(&["--before={count}"], &[(1, "1.0\nmove A to C\n", r#"line 1 is no move: "1.0""#)]);
    check(&["--before=n?"], &[(1, "n? move A to D", r#"line 1 is no move: "n? move A to D""#)]);
}
