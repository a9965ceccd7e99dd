//! Every function on lists, at and beside the seams between groups and batches, on both solvers.
//!
//! Each test writes a program. Its expected answers come from the same work done on a `Vec`.

use std::fmt::Write;

use type_hanoi::Step;

use crate::program::{CAPACITY, Program, items};
use crate::support::IS_SNAPSHOT_COMPILER;
use crate::support::made_up::made_up;
use crate::support::oracle::{recursion, written};
use crate::support::scratch::Scratch;

/// Each length to 64 has an impl of its own. Longer lists are cut two batches at a time.
fn lengths() -> impl Iterator<Item = usize> {
    (0..=66).chain([71, 72, 73, 127, 128, 129, 191, 192, 193, 255, 256, 257, 385])
}

fn moves(steps: &[Step]) -> Vec<String> {
    steps
        .iter()
        .map(|step| format!("Move<U{}, U{}, U{}>", step.plate, step.from, step.to))
        .collect()
}

#[test]
fn map_filter_and_reverse() {
    let mut program = Program::new("");
    for items in lengths().chain([CAPACITY]).map(items) {
        let list = program.list(items.clone());
        let wrapped = items.iter().map(|item| format!("[{item}; 1]"));
        let kept = items.iter().filter(|item| item.contains("True")).cloned();
        program.expect_list(format!("Mapped<{list}, Wrap>"), wrapped);
        program.expect_list(format!("Filtered<{list}, IsKept>"), kept);
        program.expect_list(format!("Reversed<{list}>"), items.iter().rev().cloned());
    }
    program.compile("reshape");
}

#[test]
fn length_and_fold() {
    let mut program = Program::new("");
    for items in lengths().chain([1023]).map(items) {
        let list = program.list(items.clone());
        program.expect(format!("Length<{list}>"), &format!("U{}", items.len()));
        program.expect_list(format!("Folded<{list}, Prepend, Nil>"), items.into_iter().rev());
    }
    let items = items(CAPACITY);
    let longest = program.list(items.clone());
    program.expect(format!("Length<{longest}>"), "U4096");
    program.expect(format!("Folded<{longest}, KeepLast, ()>"), &items[CAPACITY - 1]);
    program.compile("fold");
}

/// The first and the last item, and those on each side of each edge between groups. The longest
/// list has each edge between batches.
#[test]
fn item_at() {
    let mut program = Program::new("");
    let mut check = |count: usize, indices: &mut dyn Iterator<Item = usize>| {
        let items = items(count);
        let list = program.list(items.clone());
        for index in indices {
            let spelled = (0..12).rev().skip_while(|bit| index >> bit == 0);
            let spelled = spelled.fold("U0".into(), |high: String, bit| {
                format!("typenum::UInt<{high}, typenum::B{}>", index >> bit & 1)
            });
            program.expect(format!("ItemAt<{list}, {spelled}>"), &items[index]);
        }
    };
    for count in lengths().filter(|&count| count > 0) {
        check(count, &mut [0, count - 1].into_iter());
    }
    for count in [63, 64, 200] {
        check(count, &mut (0..count).filter(|index| [0, 7].contains(&(index % 8))));
    }
    check(CAPACITY, &mut (0..CAPACITY).filter(|index| [0, 63].contains(&(index % 64))));
    program.compile("item-at");
}

#[test]
fn join_any_items() {
    let mut program = Program::new("");
    let short = lengths().map(|left| (left, left % 3));
    let longest = [1, CAPACITY].map(|left| (left, CAPACITY - left));
    for (left, right) in short.chain([(1, 64), (63, 65), (129, 64)]).chain(longest) {
        let items = items(left + right);
        let [lhs, rhs] = [&items[..left], &items[left..]].map(|part| program.list(part.to_vec()));
        program.expect_list(format!("Joined<{lhs}, {rhs}>"), items);
    }
    // An item that is a list stays one item.
    let nested = ["Nil", "Cons<u8, Nil>"].map(String::from);
    let list = program.list(nested.clone());
    program.expect_list(format!("Joined<{list}, {list}>"), [nested.clone(), nested].concat());
    program.compile("join-any");
}

/// With a few hundred more, rustc overflows its own stack on the list, with or without this crate.
#[test]
fn items_with_lifetimes() {
    for scratch in Scratch::on_each_solver("lifetimes") {
        let count = if IS_SNAPSHOT_COMPILER && !scratch.on_next_solver { 2700 } else { 2000 };
        let mut program = Program::new("");
        // A trait object has a lifetime, even where none is written.
        for item in ["&'static str", "Box<dyn Send>"] {
            let items = [vec![item.to_string(); count - 1], vec!["&'static u8".into()]].concat();
            let list = program.list(items.clone());
            program.expect_list(format!("Reversed<{list}>"), items.into_iter().rev());
        }
        scratch.compile(&program.0);
    }
}

#[test]
fn items_that_are_long_lists() {
    let mut program = Program::new("");
    let longest = |item: &str| vec![item.to_string(); CAPACITY];
    let [first, other] = ["u8", "char"].map(|item| program.list(longest(item)));
    let lists = [vec![first], vec![other; 15]].concat();
    let outer = program.list(lists.clone());
    program.expect_list(format!("Reversed<{outer}>"), lists.into_iter().rev());
    program.compile("long-items");
}

/// `ui-tests/pass/at_the_limits.rs` joins up to the capacity.
#[test]
fn join_and_steps() {
    let mut program = Program::new("");
    let pairs = lengths().map(|left| (left, 1));
    let more = [(0, 0), (64, 0), (0, 64), (1, 64), (63, 65), (129, 64)];
    for (left, right) in pairs.chain(more) {
        let steps = made_up(left + right);
        let [lhs, rhs] = [&steps[..left], &steps[left..]].map(|part| program.list(moves(part)));
        let whole = program.list(moves(&steps));
        program.expect(format!("Joined<{lhs}, {rhs}>"), &whole);
        writeln!(program.0, "assert_moves_eq!({whole}, {{ Steps::from_slice(&{steps:?}) }});")
            .unwrap();
    }
    program.compile("join");
}

/// One plate goes round and round, and its last move takes it from peg 0 to peg 2.
#[test]
fn the_longest_list_is_judged_as_moves_and_as_hops() {
    let mut program = Program::new(
        "
        use type_hanoi::game::{AsHop, Hop, PegNames};
        struct Link<Head, Tail>(Head, Tail);
        struct Lift<const FROM: u8, const TO: u8>;
        impl<const FROM: u8, const TO: u8> AsHop for Lift<FROM, TO> {
            const HOP: Hop = Hop { plate: None, from: FROM, to: TO };
        }
        adopt!(Adopt, Ours: Link, ());
        const fn solves<List: SolutionFor<U1>>() {}
        ",
    );
    let round = |items: [&str; 3]| Vec::from_iter((0..CAPACITY).map(|n| items[n % 3].into()));
    let hops = program.list_of("Link", "()", &round(["Lift<1, 3>", "Lift<3, 2>", "Lift<2, 1>"]));
    let moves = program.list(round(["Move<U1, U0, U2>", "Move<U1, U2, U1>", "Move<U1, U1, U0>"]));
    program.0 += &format!(
        "assert_solves!(Ours<{hops}>, plates = 1, names = PegNames::FromOne);
        const _: () = assert!(Ours::<{hops}>::LEN == {CAPACITY});
        const _: () = solves::<{moves}>();"
    );
    program.compile("longest");
}

#[test]
fn literals_up_to_their_limit() {
    let list = written(&recursion(10, [0, 2, 1]));
    Program::new(&format!("assert_moves_eq!({list}, Tower<U10>);")).compile("literals");
}

#[test]
fn the_list_macro_up_to_its_limit() {
    let mut program = Program::new("");
    for items in [0, 1, 31, 32, 33, 992, 1023].map(items) {
        program.expect_list(format!("list![{}]", items.join(", ")), items);
    }
    program.expect(
        "list![list![], list![u8,], Vec<Vec<u8>>,]".into(),
        "Cons<Nil, Cons<Cons<u8, Nil>, Cons<Vec<Vec<u8>>, Nil>>>",
    );
    program.compile("list-macro");
}

/// The field of `Cons` that keeps debug info small leans on how rustc works today.
#[test]
fn a_list_in_debug_info_takes_little_room() {
    let binary =
        Scratch::new("debug-info").build_in_debug(include_str!("../programs/debug_info.rs"));
    let megabytes = std::fs::metadata(binary).unwrap().len() / 1_000_000;
    assert!(megabytes < 20, "{megabytes} MB");
}

#[test]
fn adopt_a_struct_list_nested_pairs_and_typenum_s_array() {
    let mut program = Program::new(
        "
        struct HCons<Head, Tail>(Head, Tail);
        struct HNil;
        type Pair<Head, Tail> = (Head, Tail);
        adopt!(pub AdoptStruct, FromStruct: HCons, HNil);
        adopt!(pub(crate) AdoptPairs, FromPairs: Pair, (),);
        adopt!(AdoptArray, FromArray: typenum::TArr, typenum::ATerm);
        ",
    );
    for (alias, cons, nil, capacity) in [
        ("FromStruct", "HCons", "HNil", CAPACITY),
        ("FromArray", "typenum::TArr", "typenum::ATerm", CAPACITY),
        // Tuples nested much deeper overflow rustc's own stack, with or without this crate.
        ("FromPairs", "Pair", "()", 3000),
    ] {
        for items in [0, 1, 8, 9, 63, 64, 65, 127, 128, 129, 163, capacity].map(items) {
            let theirs = program.list_of(cons, nil, &items);
            program.expect_list(format!("{alias}<{theirs}>"), items);
        }
    }
    program.compile("adopt");
}

#[test]
fn one_move_joins_as_a_list_of_one() {
    let mut program = Program::new("type A = Move<U1, U0, U1>; type B = Move<U2, U0, U2>;");
    for (joined, expected) in [
        ("A, B", "Cons<A, Cons<B, Nil>>"),
        ("A, Nil", "Cons<A, Nil>"),
        ("Nil, A", "Cons<A, Nil>"),
        ("Cons<A, Nil>, B", "Cons<A, Cons<B, Nil>>"),
    ] {
        program.expect(format!("Joined<{joined}>"), expected);
    }
    program.compile("join-one");
}
