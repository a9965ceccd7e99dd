//! The judge in types, the judge in consts and `Board::apply` agree with the oracle on which lists
//! are wrong, and why.

mod support;

use std::collections::HashMap;

use support::oracle::{PEG_ORDERS, Stacks, recursion};
use support::scratch::{Scratch, split_errors};
use type_hanoi::__private::{check_equal, check_legal};
use type_hanoi::{Board, Step, Steps, solve};

/// Legal lists for 3 plates, and the solution with one move changed, dropped, doubled or swapped.
fn lists() -> Vec<Vec<Step>> {
    let solution = recursion(3, [0, 2, 1]);
    let detour = [recursion(3, [0, 1, 2]), recursion(3, [1, 2, 0])].concat();
    let mut lists = vec![solution.clone(), detour, recursion(3, [0, 1, 2]), Vec::new()];
    for (index, &step) in solution.iter().enumerate() {
        let mut replace_with = |steps: &[Step]| {
            lists.push([&solution[..index], steps, &solution[index + 1..]].concat())
        };
        replace_with(&[]);
        replace_with(&[step, step]);
        for other in 0..=3 {
            replace_with(&[Step { plate: other + 1, ..step }]);
            replace_with(&[Step { from: other, ..step }]);
            replace_with(&[Step { to: other, ..step }]);
        }
    }
    for index in 1..solution.len() {
        let mut swapped = solution.clone();
        swapped.swap(index - 1, index);
        lists.push(swapped);
    }
    lists
}

fn written(list: &[Step]) -> String {
    let moves: Vec<String> =
        list.iter().map(|step| format!("({}, {} => {})", step.plate, step.from, step.to)).collect();
    format!("moves![{}]", moves.join(", "))
}

/// Compiles `item` for each list, with `LIST` replaced. Each error must hold the expected words,
/// and a list with no expected words must have none.
fn check_compiler(
    name: &str,
    item: &str,
    expected: impl Fn(Result<Stacks, (usize, &str)>) -> Option<Vec<String>>,
) {
    let lists = lists();
    let mut program: String =
        lists.iter().map(|list| item.replace("LIST", &written(list)) + "\n").collect();
    program += "use type_hanoi::prelude::*; fn main() {} #[allow(unused)] const fn solves<S: SolutionFor<U3>>() {}";

    let output = Scratch::new(name).errors(&program);
    let line_of =
        |error: &str| error.split("src/main.rs:").nth(1)?.split(':').next()?.parse::<usize>().ok();
    let errors: HashMap<_, _> =
        split_errors(&output).into_iter().map(|error| (line_of(error), error)).collect();
    for (index, list) in lists.iter().enumerate() {
        let error = errors.get(&Some(index + 1));
        match expected(Stacks::tower(3, 0, 3).play_all(list)) {
            None => assert_eq!(error, None),
            Some(words) => {
                let says_all = |error: &&str| words.iter().all(|word| error.contains(word));
                assert!(error.is_some_and(says_all), "{list:?} should say {words:?}: {error:?}");
            }
        }
    }
}

fn unless_solved(end: Stacks) -> Option<Vec<String>> {
    (end != Stacks::tower(3, 2, 3)).then(|| vec!["not solved".into()])
}

fn rule_only((_, rule): (usize, &str)) -> Option<Vec<String>> {
    Some(vec![rule.into()])
}

fn numbered((number, rule): (usize, &str)) -> Option<Vec<String>> {
    Some(vec![format!("move {number} is illegal"), rule.into()])
}

#[test]
fn play() {
    check_compiler("play", "const _: Board = Played::<Start<U3>, LIST>::BOARD;", |end| {
        end.err().and_then(rule_only)
    });
}

#[test]
fn solution_for() {
    check_compiler("solution-for", "const _: () = solves::<LIST>();", |end| {
        end.map_or_else(rule_only, unless_solved)
    });
}

#[test]
fn assert_legal() {
    check_compiler("assert-legal", "assert_legal!(LIST, plates = 3);", |end| {
        end.err().and_then(numbered)
    });
}

#[test]
fn assert_solves() {
    check_compiler("assert-solves", "assert_solves!(LIST, plates = 3);", |end| {
        end.map_or_else(numbered, unless_solved)
    });
}

#[test]
fn board_apply() {
    for list in lists() {
        let mut board = Board::new(3, 0).unwrap();
        let failure = (1..)
            .zip(&list)
            .find_map(|(number, &step)| Some((number, board.apply(step).err()?.to_string())));
        match Stacks::tower(3, 0, 3).play_all(&list) {
            Ok(end) => assert_eq!((failure, board), (None, end.board())),
            Err((number, rule)) => {
                assert!(failure.is_some_and(|found| found.0 == number && found.1.starts_with(rule)))
            }
        }
    }
}

fn small_towers() -> Vec<(Steps, Vec<Step>)> {
    let orders = PEG_ORDERS.into_iter().chain([[0, 2, 3], [0, 3, 1], [3, 2, 1]]);
    let tower = |plates, pegs @ [from, to, rem]: [u8; 3]| {
        (solve(plates, from, to, rem).unwrap(), recursion(plates, pegs))
    };
    orders.flat_map(|pegs| (0..=5).map(move |plates| tower(plates, pegs))).collect()
}

/// The assertions don't walk towers. Their shortcuts must find what a walk finds.
#[test]
fn comparing_towers_without_walking() {
    for (left, lefts) in small_towers() {
        for (right, rights) in small_towers() {
            let expected = match lefts.iter().zip(&rights).position(|(left, right)| left != right) {
                Some(index) => {
                    format!("move {} differs: the left has `{}`", index + 1, lefts[index])
                }
                None if lefts.len() != rights.len() => format!("the left has {} move", lefts.len()),
                None => "equal".into(),
            };
            let found = check_equal(left, right)
                .map_or_else(|why| why.to_str().into(), |()| String::from("equal"));
            assert!(found.starts_with(&expected), "{found} / {expected}");
        }
    }
}

#[test]
fn playing_towers_without_walking() {
    for (tower, steps) in small_towers() {
        for (plates, from, pegs) in (0..=6)
            .flat_map(|plates| [(plates, 0, 2), (plates, 0, 3), (plates, 1, 3), (plates, 0, 4)])
        {
            let found = check_legal(tower, plates.into(), from.into(), pegs.into());
            match Stacks::tower(plates, from, pegs).play_all(&steps) {
                Ok(end) => assert_eq!(found.unwrap(), end.board()),
                Err((number, rule)) => {
                    let expected =
                        format!("move {number} is illegal: `{}`: {rule}", steps[number - 1]);
                    assert!(found.unwrap_err().to_str().starts_with(&expected), "{expected}");
                }
            }
        }
    }
}

#[test]
fn move_700_of_1023_is_one_short_error_that_is_the_same_in_any_folder() {
    let mut list = recursion(10, [0, 2, 1]);
    let right = list[699];
    list[699].to = 7;
    let program = format!(
        "use type_hanoi::prelude::*;\ntype Mine = {};\nassert_moves_eq!(Mine, MoveTower<U10>);\nfn main() {{}}",
        written(&list),
    );
    let output = Scratch::new("here").errors(&program);
    let expected =
        format!("move 700 differs: the left has `{}`, the right has `{right}`", list[699]);
    assert!(output.contains(&expected) && output.len() < 1000, "{output}");
    assert!(split_errors(&output).len() == 1 && !output.contains("long-type"), "{output}");
    assert_eq!(Scratch::new("some/other/folder").errors(&program), output);
}
