//! Our macros beside a dependent's own names, and on arguments that must be worked out only once.

mod support;

use std::collections::BTreeSet;

use support::scratch::Scratch;

/// Every word of every file that exports a macro, but for keywords, and names that start with `__`.
fn names_in_our_macros() -> BTreeSet<String> {
    let keywords = "Self as break const continue crate dyn else enum false fn for if impl in let loop match mod \
                    move mut pub ref return self static struct super trait true type use where while";
    let is_a_name = |token: &String| {
        token.starts_with(char::is_alphabetic)
            && !token.contains(['"', '\''])
            && !keywords.split(' ').any(|it| it == token)
    };
    let exports_a_macro = |tokens: &Vec<String>| tokens.contains(&"macro_export".into());
    support::tokens::sources().filter(exports_a_macro).flatten().filter(is_a_name).collect()
}

#[test]
fn any_name_of_the_user_s_beside_any_macro() {
    let names = names_in_our_macros();
    assert!(names.contains("Earlier") && names.contains("stringify"), "{names:?}");
    let uses = "
        ::type_hanoi::assert_moves_eq!(::type_hanoi::moves![(1, 0 => 2)], { ::type_hanoi::solve(1, 0, 2, 1) });
        ::type_hanoi::assert_legal!(::type_hanoi::list![(::type_hanoi::typenum::U0, ::type_hanoi::typenum::U1)], start = ::type_hanoi::position![[1], [], []]);
        ::type_hanoi::assert_solves!(::type_hanoi::Nil, plates = 0, from = 1, to = 0, pegs = 4);
        ::type_hanoi::game::assert_shortest!(::type_hanoi::Nil, plates = 0);
        ::type_hanoi::list::adopt!(Adopt_, Ours_: crate::Link, ());
    ";
    let mut program = String::from("#![allow(warnings)] struct Link<H, T>(H, T); fn main() {}\n");
    for (kind, item) in [
        ("consts", "const #: () = ();"),
        ("statics", "static #: () = ();"),
        ("structs", "struct #;"),
        ("macros", "macro_rules! # { () => {} }"),
    ] {
        let items: String = names.iter().map(|name| item.replace('#', name)).collect();
        program += &format!("mod {kind} {{ {items} {uses} }}\n");
    }
    // `adopt!` is given names too: those of its own parameters, in each of its four places.
    let mut given = ["List", "Head", "Tail", "Earlier", "H1"];
    for turn in 0..given.len() {
        let [adopt, ours, cons, nil, _] = given;
        program += &format!(
            "mod adopt{turn} {{ struct {cons}<A, B>(A, B); struct {nil};
            ::type_hanoi::list::adopt!({adopt}, {ours}: {cons}, {nil});
            const _: fn({ours}<{cons}<u8, {nil}>>) -> ::type_hanoi::Cons<u8, ::type_hanoi::Nil> = |it| it; }}\n"
        );
        given.rotate_left(1);
    }
    Scratch::new("hygiene").compile(&program);
}

/// Each `#` becomes a block with an impl in it, which a second copy would conflict with.
#[test]
fn every_argument_of_every_macro_is_expanded_once() {
    let uses = "
        assert_legal!(List<#>, plates = #, from = #, pegs = # + 3);
        assert_legal!({ #; [(0, 1)] }, start = Board::new(1, #), rules = [Classic][#], names = [FromZero][#]);
        assert_solves!(List<#>, plates = { # }, from = #, to = # + 1, pegs = # + 3);
        assert_solves!({ #; Nil::STEPS }, start = Board::new(0, #), goal = Board::new(0, #));
        assert_shortest!(List<#>, plates = #, to = # + 1, rules = [Classic][#], names = [FromZero][#]);
        assert_shortest!({ #; Nil::STEPS }, start = Board::new(0, #), goal = Board::new(0, #));
        assert_moves_eq!(List<#>, List<#>);
        type Items = list![[u8; #], [u8; #]];
        assert_moves_eq!(List<#>, { #; Nil::STEPS });
        assert_moves_eq!({ #; Nil::STEPS }, List<#>);
        assert_moves_eq!({ #; Nil::STEPS }, { #; Nil::STEPS });
        type_hanoi::list::adopt!(Adopt, Ours: Link, [u8; #]);
    ";
    let block = |n| format!("{{ impl Once {{ const N{n}: u8 = 0; }} 0 }}");
    let uses = (0..uses.matches('#').count())
        .fold(uses.to_string(), |uses, n| uses.replacen('#', &block(n), 1));
    Scratch::new("once").compile(&format!(
        "#![allow(warnings)]
        use type_hanoi::{{game::{{*, PegNames::*, Rules::*}}, prelude::*}};
        struct Once;
        struct Link<Head, Tail>(Head, Tail);
        type List<const N: usize> = Nil;
        fn main() {{}} {uses}"
    ));
}

/// rustc stops a const after 2,000,000 steps, so this one can't run twice.
#[test]
fn a_slow_option_is_worked_out_once() {
    Scratch::new("slow").compile(
        "const fn slow() -> u8 {
            let mut steps = 0;
            while steps < 1_010_000 { steps += 1 }
            0
        }
        type_hanoi::assert_solves!(type_hanoi::Nil, plates = slow());
        fn main() {}",
    );
}
