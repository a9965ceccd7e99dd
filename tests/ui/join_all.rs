//! `JoinedAll`, on both solvers. The expected answers come from `concat`.

use proptest::collection::vec;
use proptest::sample::select;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use crate::program::{CAPACITY, Program, items};
use crate::support::seeded;

/// Expects the join of lists of these `lengths`, whose items all differ.
fn expect_joined(program: &mut Program, lengths: &[usize]) {
    let mut unused = items(lengths.iter().sum()).into_iter();
    let lists = Vec::from_iter(lengths.iter().map(|&n| Vec::from_iter(unused.by_ref().take(n))));
    let inner = Vec::from_iter(lists.iter().map(|list| program.list(list.clone())));
    let outer = program.list(inner);
    program.expect_list(format!("JoinedAll<{outer}>"), lists.concat());
}

#[test]
fn ragged_lists_on_both_sides_of_each_seam() {
    let (mut program, mut runner) = (Program::new(""), TestRunner::new(seeded()));
    // Short lists come most often, to keep the totals small.
    let lengths = [[0, 1, 2].repeat(6), vec![7, 8, 9, 7, 8, 9, 63, 64, 65]].concat();
    let mut seen = Vec::new();
    for count in [1, 2, 7, 8, 9, 17, 63, 64, 65, 130] {
        let ragged = vec(select(lengths.clone()), count).new_tree(&mut runner).unwrap().current();
        expect_joined(&mut program, &ragged);
        seen.extend(ragged);
    }
    assert!(lengths.iter().all(|length| seen.contains(length)));
    program.compile("join-all-ragged");
}

#[test]
fn no_lists_empty_lists_and_512_of_one_item() {
    let mut program = Program::new("");
    for lengths in [&[][..], &[0], &[0; 70], &[1; 512]] {
        expect_joined(&mut program, lengths);
    }
    program.compile("join-all-small");
}

/// The solver goes deepest for a long last list, and deeper still if neither fills its last batch.
#[test]
fn up_to_the_limit() {
    let mut program = Program::new("");
    expect_joined(&mut program, &[1; CAPACITY]);
    expect_joined(&mut program, &[CAPACITY]);
    expect_joined(&mut program, &[vec![0; CAPACITY - 2], vec![CAPACITY - 1]].concat());
    program.compile("join-all-longest");
}

#[test]
fn a_move_is_a_list_of_one_and_inner_items_stay_as_they_are() {
    let mut program = Program::new(
        "type A = Move<U1, U0, U1>; type B = Move<U2, U0, U2>; type C = Move<U1, U1, U2>;
        struct Twice;
        impl<T> Apply<T> for Twice { type Output = list![T, T]; }",
    );
    for (lists, expected) in [
        ("list![MoveTower<U1, U0, U1>, B, MoveTower<U1, U1, U2>]", &["A", "B", "C"][..]),
        ("list![A, B,]", &["A", "B"]),
        ("list![list![Nil], list![list![u8], A]]", &["Nil", "Cons<u8, Nil>", "A"]),
        ("Mapped<list![u8, char], Twice>", &["u8", "u8", "char", "char"]),
    ] {
        program.expect_list(format!("JoinedAll<{lists}>"), expected.iter().map(|&it| it.into()));
    }
    program.compile("join-all-moves");
}
