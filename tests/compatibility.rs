//! What a dependent sees without calling anything: the solver depth that we leave it, and the names
//! inside our macros. `ui-tests/pass/` has `coherence`, `markers` and `small_stack`.

mod support;

use std::collections::BTreeSet;

use support::IS_SNAPSHOT_COMPILER;
use support::scratch::Scratch;

/// A type, a bound that it meets, and how many levels of a user's recursion fit above that bound,
/// on today's solver and on the next.
const LEVELS_LEFT: &[(&str, &str, [usize; 2])] = &[
    ("U64", "Height", [115, 103]),
    ("U64", "Place<U0>", [114, 102]),
    ("U8", "Solve", [101, 76]),
    ("U0", "SparePeg<U2>", [119, 109]),
    ("Move<U1, U0, U1>", "Reflect", [123, 125]),
    ("Tower<U64>", "Sequence", [117, 118]),
    ("Tower<U64>", "Len", [60, 60]),
    ("Tower<U64>", "At<U5>", [111, 89]),
    ("MoveTower<U7>", "Sequence + Len", [126, 97]),
    ("MoveTower<U7>", "Join<Nil>", [108, 84]),
    ("Move<U1, U0, U2>", "Join<Move<U1, U0, U2>>", [119, 115]),
    ("Cons<Move<U1, U0, U2>, Nil>", "Join<Nil>", [119, 116]),
    ("MoveTower<U7>", "Concat<Nil>", [107, 81]),
    ("MoveTower<U7>", "Fold<Op, U0>", [103, 81]),
    ("MoveTower<U7>", "Map<Op>", [104, 77]),
    ("MoveTower<U7>", "Filter<Op>", [103, 69]),
    ("MoveTower<U7>", "Reverse", [103, 81]),
    ("MoveTower<U7>", "At<U64>", [100, 63]),
    ("MoveTower<U7>", "SolutionFor<U7>", [99, 46]),
    ("Start<U7>", "Play<MoveTower<U7>>", [99, 48]),
    ("Start<U5>", "Reach<Start<U5, U2>>", [104, 76]),
    ("Start<U64>", "Position", [125, 55]),
    ("Start<U64>", "Peek<U0>", [122, 113]),
];

/// `Table` doesn't work on the next solver.
const LEVELS_ABOVE_A_TABLE: usize = 40;

fn recursion_above(ty: &str, bound: &str, levels: usize) -> String {
    let depth = format!("{}(){}", "Level<".repeat(levels), ">".repeat(levels));
    format!(
        "#![allow(unused)]
        use type_hanoi::{{game::*, list::*, prelude::*, typenum::{{Len, True}}}};
        struct Op;
        impl<Acc, Item> Combine<Acc, Item> for Op {{ type Output = Acc; }}
        impl<Item> Apply<Item> for Op {{ type Output = True; }}

        struct Level<Below>(fn() -> Below);
        trait Descend<T> {{}}
        impl<T, Below: Descend<T>> Descend<T> for Level<Below> {{}}
        impl<T: {bound}> Descend<T> for () {{}}

        fn descend<Depth: Descend<T>, T>() {{}}
        fn main() {{ descend::<{depth}, {ty}>() }}"
    )
}

/// Each bound has a program of its own, as an answer that rustc remembers takes no depth. Another
/// compiler may count its levels differently, so there each bound need only leave a few.
#[test]
fn the_depth_that_each_bound_leaves() {
    let pinned = |levels| if IS_SNAPSHOT_COMPILER { levels } else { 10 };
    for scratch in Scratch::on_each_solver("depth") {
        for (ty, bound, levels) in LEVELS_LEFT {
            let levels = pinned(levels[usize::from(scratch.on_next_solver)]);
            scratch.compile(&recursion_above(ty, bound, levels));
        }
    }
    let scratch = Scratch::new("depth");
    scratch.compile(&recursion_above("Tower<U10>", "Table", pinned(LEVELS_ABOVE_A_TABLE)));
    if IS_SNAPSHOT_COMPILER {
        assert!(scratch.errors(&recursion_above("U64", "Height", 125)).contains("E0275"));
    }
}

/// In generic code rustc proves each concrete part, here `U64: Unsigned`, from a depth of 0. A
/// second impl of `Join` that matched would make it prove them all at the depth of the call.
#[test]
fn the_depth_that_a_join_of_a_generic_list_leaves() {
    let levels = if IS_SNAPSHOT_COMPILER { 123 } else { 10 };
    let list = "Cons<Item, Cons<Move<U64, U0, U2>, Nil>>";
    let program = recursion_above(list, "Join<Nil>", levels)
        .replace("fn main()", "fn main() {} fn generic<Item: Reflect>()");
    Scratch::new("generic-depth").compile(&program);
}

#[test]
fn the_design_page_s_depths_are_those_that_are_tested() {
    let page = include_str!("../docs/design.md");
    let table = page.split_once("| levels left |").unwrap().1.split_once("\n\n").unwrap().0;
    let mut tested = Vec::from_iter(
        LEVELS_LEFT
            .iter()
            .map(|(ty, bound, [levels, _])| format!("| `{ty}: {bound}` | {levels} |")),
    );
    tested.push(format!("| `Tower<U10>: Table` | {LEVELS_ABOVE_A_TABLE} |"));
    let rows = Vec::from_iter(table.lines().skip(2).map(String::from));
    assert!(rows.len() >= 5 && rows.iter().all(|row| tested.contains(row)), "{rows:#?}");
}

#[test]
fn a_recursion_over_every_height() {
    let heights = (1..=64).rfold("Nil".into(), |tail: String, n| format!("Cons<U{n}, {tail}>"));
    let total: u128 = (1..=64).map(|n| (1 << n) - 1).sum();
    let program = format!(
        "use type_hanoi::prelude::*;
        trait Total {{ const MOVES: u128; }}
        impl Total for Nil {{ const MOVES: u128 = 0; }}
        impl<N: Height, Tail: Total> Total for Cons<N, Tail> {{
            const MOVES: u128 = MoveCount::<N>::U128 + Tail::MOVES;
        }}
        const _: () = assert!(<{heights}>::MOVES == {total});
        fn main() {{}}"
    );
    Scratch::on_each_solver("heights").iter().for_each(|scratch| scratch.compile(&program));
}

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
        ::type_hanoi::assert_legal!(::type_hanoi::Nil, start = ::type_hanoi::position![[1], [], []]);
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

/// Those steps are shared by all the calls in one const.
#[test]
fn fewest_leaves_a_const_its_steps() {
    Scratch::new("many-calls").compile(
        "const _: () = {
            let Ok(puzzle) = type_hanoi::game::Puzzle::tower(3) else { panic!() };
            let mut calls = 0;
            while calls < 8_500 {
                assert!(matches!(puzzle.fewest(), Ok(7)));
                calls += 1;
            }
        };
        fn main() {}",
    );
}
