//! What each example prints.

mod support;

use std::io::{self, BufRead, BufReader};
use std::process::{Command, Stdio};

use support::oracle::{Stacks, recursion, text};
use type_hanoi::Step;

fn example(name: &str, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.args(["run", "--quiet", "--example", name, "--"]).args(args);
    command
}

fn printed(name: &str, args: &[&str]) -> String {
    let output = example(name, args).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Checks that each paragraph is a heading that counts its moves, and then a legal solution.
fn solutions(name: &str, plates: u8, pegs: u8, expected: &[(u8, usize)]) -> Vec<Step> {
    let step = |line: &str| {
        let numbers: Vec<u8> =
            line.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
        Step { plate: numbers[0], from: numbers[1], to: numbers[2] }
    };
    let output = printed(name, &[]);
    let paragraphs: Vec<&str> = output.split("\n\n").collect();
    assert_eq!(paragraphs.len(), expected.len());
    let mut all = Vec::new();
    for (paragraph, &(to, count)) in paragraphs.into_iter().zip(expected) {
        let (heading, lines) = paragraph.split_once('\n').unwrap();
        let steps: Vec<Step> = lines.lines().map(step).collect();
        assert!(
            heading.contains(&format!(": {count} moves")) && steps.len() == count,
            "{paragraph}"
        );
        assert_eq!(
            Stacks::tower(plates, 0, pegs).play_all(&steps),
            Ok(Stacks::tower(plates, to, pegs))
        );
        all.extend(steps);
    }
    all
}

#[test]
fn the_classic_programs_byte_for_byte() {
    assert_eq!(printed("tower", &[]), include_str!("expected/five-plates.txt"));
    assert_eq!(printed("runtime", &[]), include_str!("expected/five-plates.txt"));
    assert_eq!(printed("runtime", &["5"]), include_str!("expected/five-plates.txt"));
    assert_eq!(printed("counts", &[]), include_str!("expected/counts.txt"));
    assert_eq!(printed("lettered_moves", &[]), include_str!("expected/lettered-moves.txt"));
    assert_eq!(printed("lettered_boards", &[]), include_str!("expected/lettered-boards.txt"));
}

#[test]
fn runtime_takes_one_height() {
    assert_eq!(printed("runtime", &["0"]), "");
    assert_eq!(printed("runtime", &["8"]), text(&recursion(8, [0, 2, 1])));
    for args in [&["129"][..], &["300"], &["-1"], &["five"], &[""], &["3", "4"]] {
        let output = example("runtime", args).output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{args:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("128"), "{args:?}");
    }
}

#[test]
fn a_reader_that_stops_early_ends_a_tall_tower_quietly() {
    let mut child =
        example("runtime", &["64"]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first_line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(first_line, "plate-1, (0 => 1)");
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn every_example_is_quiet_on_a_closed_pipe() {
    let names = "adjacent boards counts cyclic exercises four_pegs from_scratch lettered_boards lettered_moves runtime tower typestate";
    for name in names.split(' ') {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let output = example(name, &[]).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{name}: {output:?}");
    }
}

#[test]
fn from_scratch() {
    assert_eq!(printed("from_scratch", &[]), text(&recursion(3, [0, 2, 1])));
}

#[test]
fn boards_and_typestate() {
    assert_eq!(printed("boards", &[]), include_str!("expected/boards.txt"));
    assert_eq!(printed("typestate", &[]), include_str!("expected/typestate.txt"));
}

#[test]
fn cyclic() {
    let steps = solutions("cyclic", 3, 3, &[(1, 15), (2, 21)]);
    assert!(steps.iter().all(|step| step.to == (step.from + 1) % 3));
}

#[test]
fn adjacent() {
    let steps = solutions("adjacent", 3, 3, &[(1, 13), (2, 26)]);
    assert!(steps.iter().all(|step| step.from.abs_diff(step.to) == 1));
}

#[test]
fn four_pegs() {
    assert_eq!(solutions("four_pegs", 6, 4, &[(3, 17)]).len(), 17);
}

#[test]
fn exercises() {
    let expected = format!(
        "1. the detour takes 14 moves\n2. two plates, undone:\n{}\
         3. of 8 plates, plate 3 moves 32 times\n4. plate 4 is dug out in 8 moves\n",
        text(&recursion(2, [2, 0, 1])),
    );
    assert_eq!(printed("exercises", &[]), expected);
}
