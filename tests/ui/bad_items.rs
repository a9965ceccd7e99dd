//! A list with items that a function can't take gets one error, whose first line names the first.

use crate::program::Program;
use crate::support::IS_SNAPSHOT_COMPILER;
use crate::support::scratch::{Scratch, split_errors};

const OPS: &str = "
    struct NoImpl;

    struct OnlyBytes;
    impl Apply<u8> for OnlyBytes { type Output = True; }

    struct IsSmall;
    impl<N: typenum::IsLess<U3>> Apply<N> for IsSmall { type Output = typenum::Le<N, U3>; }

    // Its `Output` is known even where its clause fails.
    struct OnlyNumbers;
    impl<N: Unsigned> Apply<N> for OnlyNumbers { type Output = True; }

    struct Itself;
    impl<T> Apply<T> for Itself { type Output = T; }
";

/// Each of the `calls` is a type, and the item that its error must name.
fn check(name: &str, mut program: Program, calls: &[(String, &str)]) {
    for (index, (call, _)) in calls.iter().enumerate() {
        program.0 += &format!("fn case{index}() {{ show::<{call}>(); }}\n");
    }
    let output = Scratch::new(name).errors(&program.0);
    let errors = split_errors(&output);
    assert!(errors.len() == calls.len() || !IS_SNAPSHOT_COMPILER, "{output:.5000}");
    for (index, (call, item)) in calls.iter().enumerate() {
        let error = errors.iter().find(|it| it.contains(&format!("fn case{index}()"))).expect(call);
        assert!(error.lines().next().unwrap().contains(&format!("the item `{item}`")), "{error}");
        assert!(error.len() < 1500 && !error.contains("long-type"), "{error}");
    }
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
    ] {
        for (at, later) in [(0, "bool"), (7, "bool"), (64, "bool"), (300, good), (600, good)] {
            let items = [vec![good; at], vec!["char"], vec![later; 600 - at]].concat();
            let list = program.list(items.into_iter().map(String::from));
            calls.push((call.replace('#', &list), "char"));
        }
    }
    check("bad-items-600", program, &calls);
}

#[test]
fn with_no_impl_at_all_it_is_the_first_move() {
    // With an even number of plates, plate 1 goes from peg 0 to peg 1.
    let first = "Move<UInt<UTerm, B1>, UTerm, UInt<UTerm, B1>>";
    let calls = ["Mapped", "Filtered"].map(|it| (format!("{it}<MoveTower<U8>, NoImpl>"), first));
    check("bad-items-all", Program::new(OPS), &calls);
}
