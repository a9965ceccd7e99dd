//! An error's advice, followed to the letter: each mistake stands beside its cure.

use crate::support::blocks::{block_with, changed};
use crate::support::from_rustc;
use crate::support::scratch::{Scratch, call_by_hand, words_of};

/// The names are those that the notes use.
const ITEMS: &str = "
    #![allow(unused)]
    use type_hanoi::prelude::*;

    fn solves<List: SolutionFor<N, From, To>, N, From, To>() {}
    fn is_a_move<Item: Reflect>() {}
    fn is_a_sequence<List: Sequence>() {}

    trait Named { const N: u8; }
    struct Left;
    struct Lift<From>(From);
    impl<From: Named> AsHop for Lift<From> {
        const HOP: Hop = Hop { plate: None, from: From::N, to: 2 };
    }

    fn main() {}
";

const TOWER: &str = "MoveTower<N, U0, U2, U1>";
const SOLVE: &str = "N: Solve<U0, U2, U1>";

// The bounds that name a result.
const NAMED_JOIN: &str = "Lhs: Join<Rhs, Output = R>, R: Sequence";
const NAMED_JOIN_ALL: &str = "list![A, B]: JoinAll<Output = R>, R: Sequence";
const NAMED_MAP: &str = "List: Map<Op, Output = R>, R: Sequence";
const NAMED_FILTER: &str = "List: Filter<Op, Output = R>, R: Sequence";
const NAMED_FOLD: &str = "List: Fold<Op, Init, Output = R>, R: Unsigned";
const NAMED_PLAY: &str = "Here: Play<Moves, Output = R>, R: Position + Peek<U2>";
const NAMED_REACH: &str = "Here: Reach<Goal, Output = R>, R: Sequence + Reverse";
const NAMED_AT: &str = "S: At<K, Output = R>, R: Reflect + Copy";
const NAMED_NTH: &str = "List: Nth<K, Output = R>, R: Default";
const NAMED_PEEK: &str = "Here: Peek<Peg, Output = R>, R: Unsigned + Ord";

/// The error of `mistake` must quote all the `advice`. `cure` must hold it all, and compile.
/// It gives that error.
fn follow(scratch: &Scratch, mistake: &str, advice: &[&str], cure: &str) -> String {
    let error = words_of(&scratch.errors(&format!("{ITEMS}{mistake}")));
    for piece in advice {
        assert!(error.contains(&format!("`{piece}`")), "no `{piece}` for {mistake}:\n{error}");
        assert!(cure.contains(piece), "no `{piece}` in {cure}");
    }
    scratch.compile(&format!("{ITEMS}{cure}"));
    error
}

/// The mistake is the bound `named`, with `Output: ..` in place of its name. The cure has a `body`,
/// and a caller that chooses an `argument` for its `generic` parameter.
fn name_the_result(
    scratch: &Scratch,
    items: &str,
    [generic, argument]: [&str; 2],
    body: &str,
    named: &str,
) {
    let (start, on_result) = named.split_once(" = R>, R: ").unwrap();
    let mistake = format!("{items} fn f<{generic}>() where {start}: {on_result}> {{}}");
    let cure = format!(
        "{items} fn f<{generic}, R>() where {named} {{ {body}; }}
        fn caller() {{ f::<{argument}, _>() }}"
    );
    follow(scratch, &mistake, &[named], &cure);
}

/// The error may be that of `Solve`, or of the other trait, so each has the advice.
#[test]
fn the_pegs_go_on_the_bound_and_on_the_alias() {
    let scratch = Scratch::new("advice-pegs");
    for (bound, call) in [
        ("#: Reverse<Output: Sequence>", "Reversed::<#>::LEN"),
        ("list![Nil, #]: JoinAll<Output: Sequence>", "JoinedAll::<list![Nil, #]>::LEN"),
        ("#: JoinAll", "show::<JoinedAll<#>>()"),
        ("#: Join<Nil, Output: Sequence>", "Joined::<#, Nil>::LEN"),
        ("Nil: Join<#, Output: Sequence>", "Joined::<Nil, #>::LEN"),
        ("#: Map<Op, Output: Sequence>", "Mapped::<#, Op>::LEN"),
        ("#: Filter<Op, Output: Sequence>", "Filtered::<#, Op>::LEN"),
        ("#: Fold<Op, U0, Output: Unsigned>", "Folded::<#, Op, U0>::U8"),
        ("#: At<U0>", "MoveAt::<#, U0>::STEP"),
        ("#: Nth<U0, Output: Reflect>", "ItemAt::<#, U0>::STEP"),
        ("Start<U3>: Play<#>", "Played::<Start<U3>, #>::BOARD"),
        ("#: SolutionFor<N>", "solves::<#, N, U0, U2>()"),
    ] {
        let call = call.replace('#', "MoveTower<N>");
        let function =
            |solve: &str, bound: &str| format!("fn f<{solve}, Op>() where {bound} {{ {call}; }}");
        let cure = function(SOLVE, &bound.replace('#', TOWER));
        let no_pegs = bound.replace('#', "MoveTower<N>");
        let mut mistakes = vec![function("N: Solve", ""), function("N: Solve", &no_pegs)];
        // The pegs on `Solve` alone are enough, unless the bound names an `Output`.
        mistakes.extend(bound.contains("Output").then(|| function(SOLVE, &no_pegs)));
        for mistake in mistakes {
            follow(&scratch, &mistake, &[TOWER, SOLVE], &cure);
        }
        // The note before that one advises a name for the result. The two cures go together.
        if let Some((start, on_result)) = bound.split_once("Output: ") {
            let named = format!("{start}Output = R>, R: {}", on_result.trim_end_matches('>'));
            let cure = function(&format!("{SOLVE}, R"), &named.replace('#', TOWER));
            scratch.compile(&format!("{ITEMS}{cure}"));
        }
    }
}

#[test]
fn the_bound_that_is_advised_lets_the_result_be_read() {
    let scratch = Scratch::new("advice-bounds");
    for (parameters, call, bound) in [
        ("List, R", "Reversed::<List>::LEN", "List: Reverse<Output = R>, R: Sequence"),
        ("List, Op, R", "Mapped::<List, Op>::LEN", NAMED_MAP),
        ("List, Op, R", "Filtered::<List, Op>::LEN", NAMED_FILTER),
        ("Op, R", "Mapped::<List, Op>::LEN", NAMED_MAP),
        ("Op, R", "Filtered::<List, Op>::LEN", NAMED_FILTER),
        ("List, Op, Init, R", "Folded::<List, Op, Init>::U8", NAMED_FOLD),
        ("Op, Init, R", "Folded::<List, Op, Init>::U8", NAMED_FOLD),
        ("Lhs, Rhs, R", "Joined::<Lhs, Rhs>::LEN", NAMED_JOIN),
        ("Lists, R", "JoinedAll::<Lists>::LEN", "Lists: JoinAll<Output = R>, R: Sequence"),
        ("A, B, R", "JoinedAll::<list![A, B]>::LEN", NAMED_JOIN_ALL),
        ("Here, Moves, R", "Played::<Here, Moves>::BOARD", NAMED_PLAY),
        ("Here, Goal, R", "Route::<Here, Goal>::LEN", NAMED_REACH),
        ("S, K, R", "MoveAt::<S, K>::STEP", NAMED_AT),
        ("List, K, R", "ItemAt::<List, K>::default()", NAMED_NTH),
        ("K, R", "ItemAt::<List, K>::default()", NAMED_NTH),
        ("Here, Peg, R", "Top::<Here, Peg>::U8", NAMED_PEEK),
        ("Head, Tail: Sequence", "Cons::<Head, Tail>::LEN", "where Cons<Head, Tail>: Sequence"),
        ("N, From, To, Rem", "MoveTower::<N, From, To, Rem>::LEN", "N: Solve<From, To, Rem>"),
    ] {
        let function = |bound: &str| {
            let bound = bound.trim_start_matches("where ");
            format!("type List = list![u8]; fn f<{parameters}>() where {bound} {{ {call}; }}")
        };
        follow(&scratch, &function(""), &[bound], &function(bound));
    }
}

/// `Output: Sequence` fails if its bound also holds a call, as each of the two fixed lists is.
#[test]
fn a_result_beside_a_fixed_list_gets_a_name() {
    let scratch = Scratch::new("advice-named");
    let ops = "
        struct Keep;
        impl<Item> Apply<Item> for Keep { type Output = type_hanoi::typenum::True; }
        struct Same;
        impl<Item> Apply<Item> for Same { type Output = Item; }
        impl<Acc, Item> Combine<Acc, Item> for Same { type Output = Acc; }
        type Init = U0;";
    for list in ["MoveTower<U2>", "moves![(1, 0 => 1), (2, 0 => 2)]"] {
        // Each row has the fixed side, the generic one, and a caller's choice for that.
        for (fixed, generic, argument, body, named) in [
            ("Rhs", "Lhs", "Nil", "Joined::<Lhs, Rhs>::LEN", NAMED_JOIN),
            ("Lhs", "Rhs", "Nil", "Joined::<Lhs, Rhs>::LEN", NAMED_JOIN),
            ("B", "A", "Nil", "JoinedAll::<list![A, B]>::LEN", NAMED_JOIN_ALL),
            ("List", "Op", "Same", "Mapped::<List, Op>::LEN", NAMED_MAP),
            ("List", "Op", "Keep", "Filtered::<List, Op>::LEN", NAMED_FILTER),
            ("List", "Op", "Same", "Folded::<List, Op, Init>::U8", NAMED_FOLD),
            ("Moves", "Here", "Start<U2>", "Top::<Played<Here, Moves>, U2>::U8", NAMED_PLAY),
        ] {
            let items = format!("{ops} type {fixed} = {list};");
            name_the_result(&scratch, &items, [generic, argument], body, named);
        }
    }
}

/// The same goes for a position, an index or a peg that is a call.
#[test]
fn a_result_beside_any_other_call_gets_a_name() {
    let scratch = Scratch::new("advice-named-others");
    for (fixed, generic, argument, body, named) in [
        ("Goal = Start<U3>", "Here", "Start<U3, U1>", "show::<Reversed<R>>(); R::LEN", NAMED_REACH),
        ("K = MoveCount<U2>", "S", "MoveTower<U3>", "MoveAt::<S, K>::STEP", NAMED_AT),
        ("K = MoveCount<U2>", "S", "Tower<U64>", "MoveAt::<S, K>::STEP", NAMED_AT),
        ("K = MoveCount<U1>", "List", "list![u8, char]", "R::default()", NAMED_NTH),
        ("List = MoveTower<U2>", "K", "U2", "ItemAt::<List, K>::default()", NAMED_NTH),
        ("Peg = Spare<U0, U1>", "Here", "Start<U3, U2>", "Top::<Here, Peg>::U8", NAMED_PEEK),
    ] {
        name_the_result(&scratch, &format!("type {fixed};"), [generic, argument], body, named);
    }
}

#[test]
fn other_pegs_than_the_default() {
    let scratch = Scratch::new("advice-other-pegs");
    let advice = ["MoveTower<N, From, To, Rem>", "N: Solve<From, To, Rem>"];
    follow(
        &scratch,
        "fn f<N: Solve>() { show::<MoveTower<N, U1, U0>>(); }",
        &advice,
        "type From = U1; type To = U0; type Rem = U2;
        fn f<N: Solve<From, To, Rem>>() { show::<MoveTower<N, From, To, Rem>>(); }",
    );
    follow(
        &scratch,
        "fn f<N: Solve<From, To, Rem>, From, To, Rem>() { show::<MoveTower<N, From, To>>(); }",
        &advice,
        "fn f<N: Solve<From, To, Rem>, From, To, Rem>() { show::<MoveTower<N, From, To, Rem>>(); }",
    );
    follow(
        &scratch,
        "fn f<From, To>() { Tower::<U3, From, To>::LEN; }",
        &["Unsigned"],
        "fn f<From: Unsigned, To: Unsigned, Rem: Unsigned>() { Tower::<U3, From, To, Rem>::LEN; }",
    );
    let table = |bound| format!("fn f<N: Height>() {bound} {{ Tower::<N, U0, U1>::TABLE; }}");
    assert!(scratch.errors(&format!("{ITEMS}{}", table(""))).contains("all three of your pegs"));
    scratch.compile(&format!("{ITEMS}{}", table("where Tower<N, U0, U1, U2>: Table")));
}

#[test]
fn equal_pegs_where_there_are_two_or_three() {
    let scratch = Scratch::new("advice-equal-pegs");
    for (call, pegs) in [
        ("Spare::<#>::U8", "U0, U2"),
        ("solves::<MoveTower<U1>, U1, #>()", "U0, U2"),
        ("MoveTower::<U1, #>::LEN", "U0, U2, U1"),
    ] {
        let function = |pegs| format!("fn f() {{ {}; }}", call.replace('#', pegs));
        follow(&scratch, &function("U0, U0"), &[pegs], &function(pegs));
    }
}

#[test]
fn a_list_inside_a_list_of_pairs_is_flattened() {
    let scratch = Scratch::new("advice-flatten");
    for usage in [
        "assert_solves!(#, plates = 1);",
        "const _: u128 = <#>::LEN;",
        "fn f() { is_a_sequence::<#>() }",
    ] {
        let mistake = usage.replace('#', "list![(U0, U1), list![(U1, U2)]]");
        let cure = usage.replace('#', "JoinedAll<list![list![(U0, U1)], list![(U1, U2)]]>");
        let error = follow(&scratch, &mistake, &["JoinedAll"], &cure);
        assert!(error.contains("each pair, or move of your own, in a `list![..]`"), "{error}");
    }
}

#[test]
fn an_impl_of_as_hop_whose_bound_fails_is_called_by_hand() {
    let scratch = Scratch::new("advice-as-hop");
    let error_of = |items: &str| words_of(&scratch.errors(&format!("{ITEMS}{items}")));
    let cure = "impl Named for Left { const N: u8 = 0; }";
    for mistake in [
        "assert_legal!(list![Lift<Left>], plates = 1);",
        "assert_moves_eq!(Tower<U1>, list![Lift<Left>]);",
        "fn f() { is_a_move::<Lift<Left>>() }",
    ] {
        let error = error_of(mistake);
        let call = call_by_hand(&error);
        assert_eq!(call, "<Lift<Left> as AsHop>::HOP");
        let cause = error_of(&format!("const _: Hop = {call};"));
        assert!(cause.contains(from_rustc("`Left: Named` is not satisfied")), "{cause}");
        scratch.compile(&format!("{ITEMS}{cure}{mistake}"));
    }
    // These errors know no item, so they lead to the first of those above.
    for mistake in ["<list![Lift<Left>]>::LEN", "is_a_sequence::<list![Lift<Left>]>()"] {
        let error = error_of(&format!("fn f() {{ {mistake}; }}"));
        assert!(error.contains("`assert_legal!` names the first item"), "{error}");
    }
}

#[test]
fn the_step_of_a_generic_item_leads_to_reflect() {
    let (scratch, bound) = (Scratch::new("advice-step"), "List: Nth<K, Output = R>, R: Reflect");
    let step = |signature: &str| format!("fn step{signature} {{ ItemAt::<List, K>::STEP }}");
    let cure = step(&format!("<List, K, R>() -> Step where {bound}"));
    let error = follow(&scratch, &step("<List: Nth<K>, K>() -> Step"), &[bound], &cure);
    assert!(error.lines().next().unwrap().contains("`Reflect` to read its `STEP`"), "{error}");

    let error = scratch.errors(&format!("{ITEMS} fn step<M>() -> Step {{ M::STEP }}"));
    assert!(error.contains(from_rustc("step<M: type_hanoi::Reflect>")), "{error}");

    let printed = scratch.run(&format!(
        "use type_hanoi::prelude::*; {cure}
        fn of_one<M: Reflect>() -> Step {{ M::STEP }}
        fn main() {{
            print!(\"{{}}; {{}}\", step::<MoveTower<U2>, U1, _>(), of_one::<Move<U1, U0, U1>>())
        }}"
    ));
    assert_eq!(printed, "plate-2, (0 => 2); plate-1, (0 => 1)");
}

/// The cure is the recipe on the page.
#[test]
fn a_tuple_that_is_no_move_leads_to_mapped() {
    let scratch = Scratch::new("advice-tuples");
    let recipe = block_with(include_str!("../../docs/testing.md"), "struct ToMove");
    let recipe = changed(&recipe, "use type_hanoi::prelude::*;", "");
    for tuple in ["(A, C)", "(U1, U0, U2)"] {
        for usage in [
            "assert_solves!(#, plates = 1)",
            "assert_moves_eq!(Tower<U1>, #)",
            "<#>::hops()",
            "is_a_sequence::<#>()",
            "is_a_move::<ItemAt<#, U0>>()",
        ] {
            let with = |list: &str| format!("{recipe} fn f() {{ {}; }}", usage.replace('#', list));
            let list = format!("list![{tuple}]");
            follow(&scratch, &with(&list), &["Mapped"], &with(&format!("Mapped<{list}, ToMove>")));
        }
        // The call that the notes advise for a failing `AsHop` must not end at an impl either.
        let by_hand = format!("{ITEMS}{recipe} const _: Hop = <{tuple} as AsHop>::HOP;");
        let error = words_of(&scratch.errors(&by_hand));
        assert!(error.contains("can't write that impl for a tuple") && error.contains("`Mapped`"));
    }
}

/// rustc writes a number as `UInt<..>`, which the prelude doesn't have.
#[test]
fn a_call_by_hand_on_a_move_needs_typenum_s_names() {
    let scratch = Scratch::new("advice-imports");
    let op = "struct Op; impl<Plate: Named, From, To> Apply<Move<Plate, From, To>> for Op {
        type Output = type_hanoi::typenum::True; }";
    for function in ["Mapped", "Filtered"] {
        let mistake = format!("{ITEMS}{op} fn f() {{ show::<{function}<MoveTower<U1>, Op>>(); }}");
        let error = words_of(&scratch.errors(&mistake));
        let call = call_by_hand(&error);
        assert!(error.contains(&format!("`{call}`, with its names imported")), "{error}");
        let imports = "use type_hanoi::typenum::{B0, B1, UInt, UTerm};";
        let cause =
            words_of(&scratch.errors(&format!("{ITEMS}{op}{imports} fn f() {{ {call}; }}")));
        assert!(cause.contains(from_rustc("B1>: Named` is not satisfied")), "{cause}");
    }
}

#[test]
fn an_index_leads_to_the_function_that_takes_its_list() {
    let scratch = Scratch::new("advice-index");
    let shown = |call: &str| format!("fn f() {{ show::<{call}>(); }}");
    for (mistake, advice, cure) in [
        ("MoveAt<list![u8], U0>", "ItemAt", "ItemAt<list![u8], U0>"),
        ("ItemAt<Tower<U3>, U0>", "MoveAt", "MoveAt<Tower<U3>, U0>"),
        ("ItemAt<Tower<U3>, U0>", "MoveTower", "ItemAt<MoveTower<U3>, U0>"),
    ] {
        follow(&scratch, &shown(mistake), &[advice], &shown(cure));
    }
}

#[test]
fn a_game_that_is_too_long_is_played_in_parts() {
    let lists = "type Here = Start<U12>;
        type First = moves![(1, 0 => 1), (1, 1 => 0)];
        type Second = MoveTower<U12>;
        type Long = Cons<Move<U1, U0, U1>, Cons<Move<U1, U1, U0>, Second>>;";
    let solved =
        |game: &str| format!("{lists} const _: () = assert!(<{game}>::BOARD.is_solved(2));");
    let advice = "Played<Played<Here, First>, Second>";
    let scratch = Scratch::new("advice-long-game");
    let error = follow(&scratch, &solved("Played<Here, Long>"), &[advice], &solved(advice));
    assert!(error.len() < 1000 && !error.contains("Tower"), "{error:.2000}");

    let mistake = format!("{lists} fn f() {{ solves::<Long, U12, U0, U2>() }}");
    let cure = format!("{lists} assert_solves!(Long, plates = 12);");
    follow(&scratch, &mistake, &["assert_solves!"], &cure);
}

#[test]
fn steps_with_no_plate_lead_to_hops() {
    let scratch = Scratch::new("advice-hops");
    let judged = |moves: &str| {
        format!(
            "use type_hanoi::prelude::*;
            fn main() {{ print!(\"{{}}\", Puzzle::tower(1).unwrap().judge(<list![(U0, U2)]>::{moves})) }}"
        )
    };
    let error = words_of(&scratch.errors_of_a_build(&judged("STEPS")));
    assert!(error.contains("`hops()` in place of `STEPS`"), "{error}");
    assert_eq!(scratch.run(&judged("hops()")), "solved in 1 move");
}

#[test]
fn whole_towers_on_four_pegs_need_the_classic_rules_too() {
    follow(
        &Scratch::new("advice-fewest"),
        "assert_shortest!(Nil, start = Board::from_pegs(&[&[2], &[1], &[], &[]]), rules = Rules::Cyclic);",
        &["Rules::Classic"],
        "assert_shortest!(Tower<U2>, plates = 2, pegs = 4, rules = Rules::Classic);",
    );
}
