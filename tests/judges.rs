//! The judge in types, the judge in consts and `Board::apply` agree with the oracle on which lists
//! are wrong, and why.

mod support;

use support::oracle::{Stacks, recursion, written};
use support::scratch::{Scratch, split_errors};
use type_hanoi::{Board, Step};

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

/// Compiles `item` for each list, with `LIST` replaced. `expected` gives its error's words.
fn check_compiler(
    name: &str,
    item: &str,
    expected: impl Fn(Result<Stacks, (usize, &str)>) -> Vec<String>,
) {
    let case = |list: Vec<Step>| {
        (item.replace("LIST", &written(&list)), expected(Stacks::tower(3, 0, 3).play_all(&list)))
    };
    let items =
        "use type_hanoi::prelude::*; #[allow(unused)] const fn solves<S: SolutionFor<U3>>() {}";
    Scratch::new(name).check_cases(items, &Vec::from_iter(lists().into_iter().map(case)));
}

fn unless_solved(end: Stacks) -> Vec<String> {
    Vec::from_iter((end != Stacks::tower(3, 2, 3)).then(|| "not solved".into()))
}

fn rule_only((_, rule): (usize, &str)) -> Vec<String> {
    vec![rule.into()]
}

fn numbered((number, rule): (usize, &str)) -> Vec<String> {
    vec![format!("move {number} is illegal"), rule.into()]
}

#[test]
fn play() {
    check_compiler("play", "const _: Board = Played::<Start<U3>, LIST>::BOARD;", |end| {
        end.err().map(rule_only).unwrap_or_default()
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
        end.err().map(numbered).unwrap_or_default()
    });
}

#[test]
fn assert_solves() {
    check_compiler("assert-solves", "assert_solves!(LIST, plates = 3);", |end| {
        end.map_or_else(numbered, unless_solved)
    });
}

#[test]
fn assert_shortest_allows_not_one_move_more() {
    let shortest = recursion(3, [0, 2, 1]);
    let detour = [Step { plate: 1, from: 0, to: 1 }, Step { plate: 1, from: 1, to: 2 }];
    let longer = [&detour, &shortest[1..]].concat();
    let case = |list: &[Step], words: &[&str]| {
        let item = format!("assert_shortest!({}, plates = 3);", written(list));
        (item, words.iter().map(|&it| it.into()).collect())
    };
    let cases = [case(&shortest, &[]), case(&longer, &["not shortest", "8 moves", "7 moves"])];
    Scratch::new("assert-shortest").check_cases("use type_hanoi::{game::*, prelude::*};", &cases);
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
    assert!(output.contains(&expected) && !output.contains("long-type"), "{output}");
    if support::IS_SNAPSHOT_COMPILER {
        assert!(split_errors(&output).len() == 1 && output.len() < 1000, "{output}");
    }
    assert_eq!(Scratch::new("some/other/folder").errors(&program), output);
}
