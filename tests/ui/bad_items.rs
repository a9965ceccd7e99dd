//! A list with items that a function can't take gets one error, whose first line names the first.

use crate::program::Program;
use crate::support::scratch::{Scratch, call_by_hand, split_errors, words_of};
use crate::support::{IS_SNAPSHOT_COMPILER, from_rustc};

const OPS: &str = "
    struct NoImpl;

    struct OnlyBytes;
    impl Apply<u8> for OnlyBytes { type Output = True; }

    struct IsSmall;
    impl<N: typenum::IsLess<U3>> Apply<N> for IsSmall { type Output = typenum::Le<N, U3>; }

    // Its `Output` is known even where its clause fails.
    struct OnlyNumbers;
    impl<N: Unsigned> Apply<N> for OnlyNumbers { type Output = True; }

    struct AddsBytes;
    impl<Acc> Combine<Acc, u8> for AddsBytes { type Output = Acc; }

    struct Itself;
    impl<T> Apply<T> for Itself { type Output = T; }
";

const ASSERTIONS: [&str; 7] = [
    "assert_legal!(#, plates = 1)",
    "assert_solves!(#, plates = 1)",
    "assert_shortest!(#, plates = 1)",
    "assert_moves_eq!(#, Tower<U1>)",
    "assert_moves_eq!(Tower<U1>, #)",
    "assert_moves_eq!(#, { [(0, 2)] })",
    "assert_moves_eq!({ [(0, 2)] }, #)",
];

/// Each of the `calls` is a type or an assertion, and how the item that its error names must start.
/// It gives the errors, in that order.
fn check(name: &str, mut program: Program, calls: &[(String, &str)]) -> Vec<String> {
    for (index, (call, _)) in calls.iter().enumerate() {
        let line = if call.starts_with("assert_") { call } else { &format!("show::<{call}>()") };
        program.0 += &format!("fn case{index}() {{ {line}; }}\n");
    }
    let output = Scratch::new(name).errors(&program.0);
    let errors = split_errors(&output);
    assert!(errors.len() == calls.len() || !IS_SNAPSHOT_COMPILER, "{output:.5000}");
    let checked = |(index, (call, item)): (usize, &(String, &str))| {
        let error = errors.iter().find(|it| it.contains(&format!("fn case{index}()"))).expect(call);
        let first_line = error.lines().next().unwrap().replace("type_hanoi::Nil", "Nil");
        assert!(first_line.contains(&format!("the item `{item}")), "{error}");
        let is_cut_short = item.ends_with('<');
        assert!(error.len() < 1500 && (is_cut_short || !error.contains("long-type")), "{error}");
        words_of(error)
    };
    calls.iter().enumerate().map(checked).collect()
}

#[test]
fn one_bad_item_among_600_with_others_after_it_or_none() {
    let (mut program, mut calls) = (Program::new(OPS), Vec::new());
    for (call, good) in [
        ("Mapped<#, OnlyBytes>", "u8"),
        ("Filtered<#, OnlyBytes>", "u8"),
        ("Mapped<#, IsSmall>", "U1"),
        ("Filtered<#, IsSmall>", "U1"),
        ("Mapped<#, OnlyNumbers>", "U1"),
        ("Filtered<#, Itself>", "True"),
        ("JoinedAll<#>", "list![u8]"),
        ("assert_legal!(#, plates = 1)", "(U0, U1)"),
    ] {
        for (at, later) in [(0, "bool"), (7, "bool"), (64, "bool"), (300, good), (600, good)] {
            let items = [vec![good; at], vec!["char"], vec![later; 600 - at]].concat();
            let list = program.list(items.into_iter().map(String::from));
            calls.push((call.replace('#', &list), "char`"));
        }
    }
    check("bad-items-600", program, &calls);
}

#[test]
fn with_no_impl_at_all_it_is_the_first_move() {
    // With an even number of plates, plate 1 goes from peg 0 to peg 1.
    let first = "Move<UInt<UTerm, B1>, UTerm, UInt<UTerm, B1>>`";
    let calls = ["Mapped", "Filtered"].map(|it| (format!("{it}<MoveTower<U8>, NoImpl>"), first));
    check("bad-items-all", Program::new(OPS), &calls);
}

#[test]
fn each_assertion_names_a_stray_item_on_either_side() {
    let lists = [
        ("list![Move<U1, U0, U1>, f32, Move<U1, U1, U2>, char]", "f32`"),
        ("JoinedAll<list![MoveTower<U2>, Move<U3, U0, U2>, list![MoveTower<U2>]]>", "Cons<"),
        ("list![(U0, U1), Nil]", "Nil`"),
    ];
    let calls = ASSERTIONS.map(|it| lists.map(|(list, item)| (it.replace('#', list), item)));
    for error in check("bad-items-assertions", Program::new(""), calls.as_flattened()) {
        assert!(error.contains("`JoinedAll` flattens a list inside a list"), "{error}");
    }
}

/// Spelled out in full, it would fill many screens.
#[test]
fn an_item_that_is_a_long_list_is_cut_short() {
    let calls = ["Mapped<#, NoImpl>", "Filtered<#, NoImpl>", ASSERTIONS[0]]
        .map(|call| (call.replace('#', "list![MoveTower<U9>]"), "Cons<"));
    check("bad-items-long", Program::new(OPS), &calls);
}

#[test]
fn a_fold_names_the_item_too() {
    let calls = [("Folded<list![u8, f32, char], AddsBytes, U0>".into(), "f32`")];
    check("bad-items-fold", Program::new(OPS), &calls);
}

#[test]
fn what_is_no_list_is_told_nothing_of_items() {
    let others = ["Move<U1, U0, U2>", "Cons<(U0, U2), ()>", "Item<1, Nil>", "Tower<u8>"];
    let calls = ASSERTIONS.map(|assertion| others.map(|it| assertion.replace('#', it) + ";\n"));
    let program = Program::new(&calls.as_flattened().concat());
    let output = Scratch::new("bad-items-no-list").errors(&program.0);
    let errors = split_errors(&output);
    assert!(errors.len() == calls.as_flattened().len() || !IS_SNAPSHOT_COMPILER, "{output:.5000}");
    for error in errors {
        let subject = match error.split_once("| assert_moves_eq!(") {
            None => "this",
            Some((_, sides)) if others.iter().any(|it| sides.starts_with(it)) => "the left side",
            Some(_) => "the right side",
        };
        let headline = format!("error[E0277]: {subject} is not a sequence of moves\n");
        assert!(error.starts_with(&headline), "{error}");
        assert!(error.contains("needs `adopt!`") && !error.contains("JoinedAll"), "{error}");
    }
}

/// Each error's call is copied out of its note, as a user would, and leads to the next error.
#[test]
fn the_call_in_the_note_shows_the_cause() {
    let items = "
        struct Reg<Bits>(Bits);
        trait Width {}
        impl Width for u8 {}
        struct Size;
        impl<Bits: Width> Apply<Reg<Bits>> for Size { type Output = True; }
        struct Sizes;
        impl<Regs: Map<Size>> Apply<Regs> for Sizes { type Output = Mapped<Regs, Size>; }
    ";
    let scratch = Scratch::new("bad-items-cause");
    let error_of = |call: &str| {
        words_of(&scratch.errors(&Program::new(&format!("{items} fn case() {{ {call}; }}")).0))
    };
    let next = |error: String| error_of(call_by_hand(&error));
    for (call, notes_to_follow) in [
        ("Mapped<list![Reg<u8>, Reg<char>], Size>", 1),
        ("Filtered<list![Reg<u8>, Reg<char>], Size>", 1),
        ("Mapped<list![list![Reg<u8>], list![Reg<char>]], Sizes>", 2),
    ] {
        let first = error_of(&format!("show::<{call}>()"));
        let last = (0..notes_to_follow).fold(first, |error, _| next(error));
        assert!(last.contains(from_rustc("`char: Width` is not satisfied")), "{call}: {last}");
    }
}
