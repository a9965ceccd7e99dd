//! `show`, against the text from which each type was written.

mod support;

use std::thread;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use support::oracle::recursion;
use support::scratch::Scratch;
use type_hanoi::list::show;
use type_hanoi::prelude::*;

/// A type as it is written in a program, and as it should be shown.
type Spellings = (String, String);

const ITEMS: &str = "
    #![allow(warnings)]
    use type_hanoi::{list::show, prelude::*, typenum::{B0, B1, UInt, UTerm}};
    mod own {
        pub struct Cons<Head: ?Sized, Tail>(fn(&Head, &Tail));
        pub struct Nil;
        pub struct Sign<const C: char>;
        pub struct Mv<const N: i8>;
        pub struct 원반;
        pub struct UTerm;
        pub struct NotCons<A, B>(A, B);
        pub struct Nils;
    }
    mod other {
        pub struct Cons<A, B, C>(fn(&A, &B, &C));
        pub struct Nil<T>(T);
    }
    mod lone {
        pub struct Cons<Only>(fn(&Only));
    }
    type Arrow<A, B> = fn(A) -> B;
";

fn number(bits: &[bool]) -> Spellings {
    let wrap = |inner: String, &bit: &bool| format!("UInt<{inner}, B{}>", u8::from(bit));
    // Only the bits from the highest down that make a number with a name are shown as one.
    let named = if bits.first() == Some(&true) { bits.len().min(128) } else { 0 };
    let value = bits[..named].iter().fold(0, |value, &bit| 2 * value + u128::from(bit));
    (bits.iter().fold("UTerm".into(), wrap), bits[named..].iter().fold(format!("U{value}"), wrap))
}

fn list(cons: &str, items: &[Spellings]) -> Spellings {
    let heads: String = items.iter().map(|(item, _)| format!("{cons}Cons<{item}, ")).collect();
    let shown = Vec::from_iter(items.iter().map(|(_, shown)| shown.as_str())).join(", ");
    (format!("{heads}{cons}Nil{}", ">".repeat(items.len())), format!("[{shown}]"))
}

fn types() -> impl Strategy<Value = Spellings> {
    let plain = prop::sample::select(
        &[
            ("String", "String"),
            ("&'static [u8; 3]", "&[u8; 3]"),
            ("own::Mv<-7>", "Mv<-7>"),
            ("Box<dyn std::fmt::Debug>", "Box<dyn Debug>"),
            ("own::원반", "원반"),
            ("own::UTerm", "UTerm"),
            ("own::Nils", "Nils"),
            ("other::Nil<u8>", "Nil<u8>"),
        ][..],
    );
    let sign = prop::sample::select(
        &['>', '<', ',', '(', ']', ':', '\'', '\\', '"', 'é', '\n', '\u{200b}'][..],
    );
    let leaf = prop_oneof![
        plain.prop_map(|(written, shown)| (written.into(), shown.into())),
        sign.prop_map(|sign| (format!("own::Sign<{sign:?}>"), format!("Sign<{sign:?}>"))),
        prop_oneof![4 => vec(any::<bool>(), 0..6), 1 => vec(any::<bool>(), 126..132)]
            .prop_map(|bits| number(&bits)),
    ];
    leaf.prop_recursive(4, 20, 4, |inner| {
        let around = prop::sample::select(
            &[
                ("(#, @)", "(#, @)"),
                ("Arrow<#, @>", "fn(#) -> @"),
                ("own::NotCons<#, [@; 2]>", "NotCons<#, [@; 2]>"),
                ("lone::Cons<(#, @)>", "Cons<(#, @)>"),
                ("Cons<#, own::Cons<@, u8>>", "Cons<#, Cons<@, u8>>"),
                ("other::Cons<#, @, u8>", "Cons<#, @, u8>"),
            ][..],
        );
        prop_oneof![
            (prop::sample::select(&["", "own::"][..]), vec(inner.clone(), 0..4))
                .prop_map(|(cons, items)| list(cons, &items)),
            (around, inner.clone(), inner).prop_map(|((written, shown), a, b)| {
                let fill = |text: &str, a: &str, b: &str| text.replace('#', a).replace('@', b);
                (fill(written, &a.0, &b.0), fill(shown, &a.1, &b.1))
            }),
        ]
    })
}

/// Each is shown on a small stack.
fn check(name: &str, items: &str, cases: &[Spellings]) {
    let lines: String =
        cases.iter().map(|(ty, _)| format!("println!(\"{{}}\", show::<{ty}>());\n")).collect();
    let thread =
        format!("std::thread::Builder::new().stack_size(128 * 1024).spawn(|| {{ {lines} }})");
    let printed = Scratch::new(name)
        .run(&format!("{items} fn main() {{ {thread}.unwrap().join().unwrap() }}"));
    assert_eq!(printed.lines().count(), cases.len());
    for (line, (written, shown)) in printed.lines().zip(cases) {
        assert!(line == shown, "{written:.500}\nis shown as {line:.500}\nand not as {shown:.500}");
    }
}

#[rustversion::attr(
    not(stable(1.95)),
    ignore = "what `show` leaves alone is spelled as on Rust 1.95"
)]
#[test]
fn any_type() {
    let mut runner = TestRunner::new(support::seeded());
    check(
        "show",
        ITEMS,
        &Vec::from_iter((0..300).map(|_| types().new_tree(&mut runner).unwrap().current())),
    );
}

#[test]
fn chains_of_4096_cells_of_each_shape() {
    let mut program = ITEMS.to_string();
    let mut cases = Vec::new();
    let deep = |open: &str, middle: &str, close: &str, times| {
        [open.repeat(times), middle.into(), close.repeat(times)].concat()
    };
    for (name, cell, end, shown) in [
        ("List", "Cons<U1, T>", "Nil", format!("[{}]", ["U1"; 4096].join(", "))),
        ("Open", "Cons<Nil, T>", "u8", deep("Cons<[], ", "u8", ">", 4096)),
        ("Wide", "other::Cons<U1, T, u8>", "Nil", deep("Cons<U1, ", "[]", ", u8>", 4096)),
        ("Lone", "lone::Cons<T>", "u8", deep("Cons<", "u8", ">", 4096)),
        (
            "Nested",
            "Cons<T, Nil>",
            "u8",
            deep("[", &deep("Cons<", "u8", ", []>", 4096 - 64), "]", 64),
        ),
    ] {
        program += &format!("type {name}0<T> = {cell};");
        program
            .extend((0..12).map(|n| format!("type {name}{}<T> = {name}{n}<{name}{n}<T>>;", n + 1)));
        cases.push((format!("{name}12<{end}>"), shown));
    }
    check("show-long", &program, &cases);
}

#[test]
fn our_own_types() {
    let moves = recursion(7, [0, 2, 1])
        .into_iter()
        .map(|Step { plate, from, to }| format!("Move<U{plate}, U{from}, U{to}>"));
    let moves = Vec::from_iter(moves);
    let on_a_small_stack =
        thread::Builder::new().stack_size(16 * 1024).spawn(|| show::<MoveTower<U7>>().to_string());
    assert_eq!(on_a_small_stack.unwrap().join().unwrap(), format!("[{}]", moves.join(", ")));
    assert_eq!(show::<MoveCount<U64>>().to_string(), format!("U{}", u64::MAX));
    assert_eq!(show::<position![[3], [], [2, 1]]>().to_string(), "Pegs<[U3], [], [U1, U2]>");
}

#[test]
fn only_the_outer_list_goes_on_lines() {
    type Inner = Cons<U0, Cons<U1, Nil>>;
    assert_eq!(
        format!("{:#}", show::<Cons<Inner, Cons<u8, Nil>>>()),
        "[\n    [U0, U1],\n    u8,\n]"
    );
    assert_eq!(
        format!("{:#} {:#} {:#}", show::<Nil>(), show::<(Inner,)>(), show::<str>()),
        "[] ([U0, U1],) str"
    );
}

#[test]
fn a_cell_that_only_holds_a_list_stays_on_one_line() {
    struct Cons<Head, Tail, More>(Head, Tail, More);
    type Holder = Cons<u8, type_hanoi::Cons<U0, Nil>, u8>;
    assert_eq!(format!("{:#}", show::<Holder>()), "Cons<u8, [U0], u8>");
}

#[test]
fn names_of_any_script_from_any_scope() {
    let in_a_closure = || {
        struct 원반;
        show::<Cons<원반, Nil>>().to_string()
    };
    assert_eq!(in_a_closure(), "[원반]");
}

#[test]
fn a_width_pads_as_it_does_a_string() {
    struct 원반;
    let list = show::<Cons<원반, Cons<U3, Nil>>>();
    let (text, lines) = ("[원반, U3]", "[\n    원반,\n    U3,\n]");
    for width in 0..24 {
        assert_eq!(
            format!("{list:width$}|{list:<width$}|{list:é^width$}|{list:.>width$}|{list:>#width$}"),
            format!("{text:width$}|{text:<width$}|{text:é^width$}|{text:.>width$}|{lines:>width$}"),
        );
    }
    assert_eq!(format!("{:>6}", show::<U3>()), "    U3");
}
