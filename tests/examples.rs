//! What each example prints.

mod support;

use std::fs;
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
/// `expected` has each one's number of pegs, last peg, and number of moves.
fn solutions(output: &str, plates: u8, expected: &[(u8, u8, usize)]) -> Vec<Step> {
    let step = |line: &str| {
        let numbers: Vec<u8> =
            line.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
        Step { plate: numbers[0], from: numbers[1], to: numbers[2] }
    };
    let paragraphs: Vec<&str> = output.split("\n\n").collect();
    assert_eq!(paragraphs.len(), expected.len());
    let mut all = Vec::new();
    for (paragraph, &(pegs, to, count)) in paragraphs.into_iter().zip(expected) {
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
fn cargo_run_prints_five_plates_and_is_quiet_on_a_closed_pipe() {
    let program = || Command::new(env!("CARGO_BIN_EXE_type-hanoi"));
    assert_eq!(program().output().unwrap().stdout, include_bytes!("expected/five-plates.txt"));
    assert_quiet_on_a_closed_pipe(program());
}

#[test]
fn cargo_run_refuses_a_height_and_points_to_runtime() {
    let output = Command::new(env!("CARGO_BIN_EXE_type-hanoi")).arg("3").output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cargo run --example runtime -- 3"));
}

fn assert_quiet_on_a_closed_pipe(mut command: Command) {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let output = command.stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{command:?}: {output:?}");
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
fn every_example_is_in_the_readme_and_quiet_on_a_closed_pipe() {
    let paths = fs::read_dir("examples").unwrap().map(|entry| entry.unwrap().path());
    let examples: Vec<_> =
        paths.filter(|path| path.is_file() || path.join("main.rs").exists()).collect();
    assert!(examples.len() > 1);
    for name in examples.iter().map(|path| path.file_stem().unwrap().to_str().unwrap()) {
        assert!(
            include_str!("../README.md").contains(&format!("`{name}`")),
            "{name} is not listed"
        );
        // It needs a program to judge: see `judge_program/`.
        if name != "judge_program" {
            assert_quiet_on_a_closed_pipe(example(name, &[]));
        }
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
    let steps = solutions(&printed("cyclic", &[]), 3, &[(3, 1, 15), (3, 2, 21)]);
    assert!(steps.iter().all(|step| step.to == (step.from + 1) % 3));
}

#[test]
fn adjacent() {
    let steps = solutions(&printed("adjacent", &[]), 3, &[(3, 1, 13), (3, 2, 26)]);
    assert!(steps.iter().all(|step| step.from.abs_diff(step.to) == 1));
}

#[test]
fn many_pegs() {
    let output = printed("many_pegs", &[]);
    let (six, twenty) = output.split_once("\n\n").unwrap();
    solutions(six, 6, &[(4, 1, 17)]);
    assert_eq!(twenty, "20 plates on 4 to 8 pegs: [289, 111, 89, 67, 65] moves\n");
}

#[test]
fn grader() {
    let types = [("peano", 15), ("const_pegs", 7), ("tree", 31), ("pair_types", 3)];
    let right = types.iter().chain(&[("letters", 31), ("sides", 15), ("vector", 728)]);
    let right: String =
        right.map(|(name, moves)| format!("{name}: solved in {moves} moves\n")).collect();
    let wrong = "restless: too many moves: the limit is 1007000\n\
                 printed: move 6 is illegal: `plate-2, (B => C)`: \
                 it would lie on a smaller plate: plate 2 on plate 1\n";
    assert_eq!(printed("grader", &[]), right + wrong);
}

#[test]
fn the_committed_animation_is_what_the_example_prints() {
    let svg = printed("animation", &[]);
    assert!(
        svg == include_str!("../docs/animation.svg"),
        "run the command in the example's header"
    );
    let captions = svg.lines().filter(|line| line.starts_with(r#"<text class="caption""#));
    let moves = captions.map(|line| line.split_once('>').unwrap().1.replace("</text>", "\n"));
    assert_eq!(String::from_iter(moves), text(&recursion(4, [0, 2, 1])));
}

#[test]
fn exercises() {
    let expected = format!(
        "1. the detour takes 14 moves\n2. its largest plate is 3\n3. plate 4 is dug out in 8 moves\n\
         4. two plates, by way of peg 5:\n{}5. the detour lifts 1 plate that has just landed\n\
         6. two hops lead to Pegs<[U3], [U2], [U1]>\n\
         7. three bits flip in the order [U1, U2, U1, U3, U1, U2, U1]\n",
        text(&recursion(2, [0, 2, 5])),
    );
    assert_eq!(printed("exercises", &[]), expected);
}
