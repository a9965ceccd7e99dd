//! What the pages and the changelog say in prose, tried as programs.

mod support;

use support::blocks::{block_with, changed, program};
use support::from_rustc;
use support::oracle::recursion;
use support::scratch::{Scratch, words_of};

const CHANGELOG: &str = include_str!("../CHANGELOG.md");
const GUIDE: &str = include_str!("../docs/guide.md");
const GUIDE_2: &str = include_str!("../docs/guide-2.md");
const USING: &str = include_str!("../docs/using.md");

/// `count` copies of `item`, in a list of `cons` cells.
fn list(cons: &str, item: &str, count: usize, nil: &str) -> String {
    format!("{}{nil}{}", format!("{cons}<{item}, ").repeat(count), ">".repeat(count))
}

#[test]
fn a_second_base_case_overlaps_with_the_wider_pattern() {
    let narrow = "impl<High, Mid, Low> Fibonacci for UInt<UInt<High, Mid>, Low>";
    let wide = "impl<High, Low> Fibonacci for UInt<High, Low>";
    let block = changed(&block_with(GUIDE_2, narrow), narrow, wide);
    let output = words_of(&Scratch::new("claims-overlap").errors(&program(&block)));
    assert!(output.contains("error[E0119]"), "{output}");
}

/// A problem that the guide doesn't show, solved with only what it does.
#[test]
fn the_chinese_rings_come_off() {
    let solver = "use type_hanoi::{list::show, prelude::*};
        use core::ops::Sub;
        use type_hanoi::list::{Reverse, Reversed};
        use typenum::{B1, Sub1, UInt};

        trait TakeOff { type Output; }
        type Off<N> = <N as TakeOff>::Output;
        type Sub2<N> = Sub1<Sub1<N>>;
        type Later<N> = Joined<Reversed<Off<Sub2<N>>>, Off<Sub1<N>>>;

        impl TakeOff for U0 { type Output = list![]; }
        impl TakeOff for U1 { type Output = list![U1,]; }

        // off(n) = off(n - 2) ++ [n] ++ reverse(off(n - 2)) ++ off(n - 1)
        impl<High, Mid, Low> TakeOff for UInt<UInt<High, Mid>, Low>
        where
            Self: Sub<B1>,
            Sub1<Self>: TakeOff + Sub<B1>,
            Sub2<Self>: TakeOff,
            Off<Sub2<Self>>: Reverse,
            Reversed<Off<Sub2<Self>>>: Join<Off<Sub1<Self>>>,
            Off<Sub2<Self>>: Join<Cons<Self, Later<Self>>>,
        {
            type Output = Joined<Off<Sub2<Self>>, Cons<Self, Later<Self>>>;
        }

        print!(\"{}\", show::<Off<U8>>());";
    // The rings' states are the Gray code, counted down from the word with all eight rings on.
    let gray = |n: u8| n ^ n >> 1;
    let all_on = (0..=u8::MAX).find(|&n| gray(n) == u8::MAX).unwrap();
    let rings = (1..=all_on).rev().map(|n| format!("U{}", (gray(n) ^ gray(n - 1)).ilog2() + 1));
    let expected = format!("[{}]", Vec::from_iter(rings).join(", "));
    assert_eq!(Scratch::new("claims-rings").run(&program(solver)), expected);
}

#[test]
fn the_plain_macro_takes_about_120_items() {
    let block = block_with(GUIDE_2, "macro_rules! plain");
    let with = |count| program(&block.replace("u8, char", &"u8, ".repeat(count)));
    let scratch = Scratch::new("claims-macro");
    scratch.compile(&with(120));
    assert!(words_of(&scratch.errors(&with(130))).contains(from_rustc("recursion limit")));
}

#[test]
fn a_long_list_gives_every_value_but_only_with_the_limit_raised() {
    let scratch = Scratch::new("claims-values");
    let block = block_with(GUIDE, "trait Values");
    let targets = Vec::from_iter(recursion(8, [0, 2, 1]).iter().map(|step| step.to));
    let printed = scratch.run(&changed(&block, "&pegs[..7]", "pegs"));
    assert_eq!(printed, format!("255 pegs, starting {targets:?}\n"));

    let unraised = changed(&block, "#![recursion_limit = \"2048\"]", "");
    assert!(words_of(&scratch.errors(&unraised)).contains("E0275"));
}

#[rustversion::attr(not(stable(1.95)), ignore = "the depths are those of Rust 1.95")]
#[test]
fn a_plain_recursion_stops_where_the_pages_say() {
    let step = "Move<U1, U0, U2>";
    let effort = |count| {
        let list = format!("<{}>::TOTAL", list("Cons", step, count, "Nil"));
        program(&changed(&block_with(GUIDE, "trait Effort"), "MoveTower::<U3>::TOTAL", &list))
    };
    let adopt = |count| {
        let block = block_with(USING, "trait Adopt");
        let list = list("Link", step, count, "End");
        let length = format!("const _: u128 = <{list} as Adopt>::Output::LEN;");
        program(&format!("{}{length}", block.split_once("assert_solves!").unwrap().0))
    };
    for scratch in Scratch::on_each_solver("claims-plain") {
        let most_adopted = if scratch.on_next_solver { 60 } else { 126 };
        scratch.compile(&adopt(most_adopted));
        assert!(scratch.errors(&adopt(most_adopted + 4)).contains("E0275"));
        scratch.compile(&effort(126));
        assert!(scratch.errors(&effort(130)).contains("E0275"));
    }
}

#[test]
fn the_generic_table_holds_20_plates_on_a_small_stack() {
    let block = changed(&block_with(USING, "fn table<N"), "table::<U20>()", "on_a_thread");
    let spawned = "let small = std::thread::Builder::new().stack_size(64 << 10);
        let on_a_thread = small.spawn(table::<U20>).unwrap().join().unwrap();
        print!(\"{} {}\", on_a_thread.len(), on_a_thread[(1 << 19) - 1]);";
    let printed = Scratch::new("claims-table").run(&program(&format!("{spawned}{block}")));
    assert_eq!(printed, "1048575 plate-20, (0 => 2)");
}

#[test]
fn an_unsized_item_makes_no_list_and_a_boxed_one_does() {
    let case = |item: &str, words: &[&str]| {
        let line = format!("const _: usize = Length::<Reversed<Cons<{item}, Nil>>>::USIZE;");
        (line, Vec::from_iter(words.iter().map(|word| word.to_string())))
    };
    Scratch::new("claims-unsized").check_cases(
        "use type_hanoi::{list::Reversed, prelude::*, typenum::Length};",
        &[case("str", &["needs a list"]), case("Box<str>", &[])],
    );
}

#[test]
fn a_glob_in_a_function_hides_an_outer_name_unless_that_is_imported() {
    let shown = |outside: &str, inside: &str| {
        Scratch::new("claims-glob").run(&format!(
            "{outside} fn show<T>() -> &'static str {{ \"theirs\" }}
            fn main() {{ {inside} print!(\"{{}}\", show::<u8>()) }}"
        ))
    };
    let glob = "use type_hanoi::prelude::*;";
    assert_eq!(shown(glob, ""), "theirs");
    assert_eq!(shown("", glob), "u8");
    assert_eq!(shown("", &format!("{glob} use crate::show;")), "theirs");
}

#[rustversion::attr(not(stable(1.95)), ignore = "the changelog speaks of Rust 1.95")]
#[test]
fn of_two_globs_ours_wins_if_it_is_the_first() {
    let scratch = Scratch::new("claims-globs");
    let with = |globs: [&str; 2]| {
        format!(
            "mod mine {{ pub fn show<T>() -> &'static str {{ \"theirs\" }} }}
            use {}::*; use {}::*; fn main() {{ print!(\"{{}}\", show::<u8>()) }}",
            globs[0], globs[1]
        )
    };
    assert_eq!(scratch.run(&with(["type_hanoi::prelude", "mine"])), "u8");
    assert!(scratch.errors(&with(["mine", "type_hanoi::prelude"])).contains("E0659"));
}

#[test]
fn the_changelog_s_conversion_checks_the_plate_and_takes_a_reference() {
    let conversion = "(mine.plate, mine.from, mine.to).into()";
    assert!(CHANGELOG.contains(conversion));
    let printed = Scratch::new("claims-wide-hop").run(&program(&format!(
        "use type_hanoi::prelude::*;
        #[derive(Clone, Copy)]
        struct Mine {{ plate: u32, from: usize, to: usize }}
        impl From<Mine> for WideHop {{ fn from(mine: Mine) -> Self {{ {conversion} }} }}
        for plate in [1, 2] {{
            let moves = [Mine {{ plate, from: 0, to: 2 }}];
            print!(\"{{}} \", Puzzle::tower(1).unwrap().judge(&moves).is_solved());
        }}"
    )));
    assert_eq!(printed, "true false ");
}

#[test]
fn a_pair_of_brackets_too_many_in_the_guide_s_join_is_named() {
    let over = "Move<N, From, To>, ";
    let block = changed(&block_with(GUIDE, "type Parts"), over, &format!("list![list![{over}]],"));
    let block = changed(&block, "Carried<U12", "Carried<U3");
    let output = words_of(&Scratch::new("claims-parts").errors(&program(&block)));
    assert!(output.lines().next().unwrap().contains("Nil>` is no move"), "{output}");
}

#[test]
fn derive_takes_a_generic_list_only_through_an_alias() {
    let with_field = |field: &str| {
        program(&format!(
            "use type_hanoi::list; type One<T> = list![T]; #[derive(Clone)] struct Mine<T>({field});"
        ))
    };
    let scratch = Scratch::new("claims-derive");
    assert!(scratch.errors(&with_field("list![T]")).contains(from_rustc("type macros")));
    scratch.compile(&with_field("One<T>"));
}

#[test]
fn derive_takes_a_generic_call_only_in_phantom_data() {
    let with_field = |field: &str| {
        program(&format!(
            "use type_hanoi::prelude::*;
            #[derive(Clone, Debug, Default, PartialEq)] struct Plan<N: Solve>({field});
            assert_eq!(Plan::<U3>::default().clone(), Plan::default());"
        ))
    };
    let scratch = Scratch::new("claims-derive-call");
    let output = words_of(&scratch.errors(&with_field("MoveTower<N>")));
    assert!(output.contains(from_rustc("Output: Clone` is not satisfied")), "{output}");
    scratch.compile(&with_field("std::marker::PhantomData<MoveTower<N>>"));
}

#[test]
fn the_max_of_ord_wins_over_a_user_s_unless_the_call_names_its_trait() {
    let cure = "Mine::max(&a, b)";
    assert!(CHANGELOG.contains(cure));
    let printed = Scratch::new("claims-max").run(&program(&format!(
        "use type_hanoi::Step;
        trait Mine: Copy {{ fn max(&self, _: Self) -> Self {{ *self }} }}
        impl Mine for Step {{}}
        let [a, b] = [1, 2].map(|plate| Step {{ plate, from: 0, to: 2 }});
        print!(\"{{}} {{}}\", a.max(b).plate, {cure}.plate);"
    )));
    assert_eq!(printed, "2 1");
}

#[test]
fn a_user_s_hash_is_ambiguous_unless_the_call_names_its_trait() {
    let with_call = |call: &str| {
        program(&format!(
            "use {{std::hash::Hash, type_hanoi::prelude::*}};
            trait Mine {{ fn hash(&self) {{}} }}
            impl Mine for Steps {{}}
            let steps = Nil::STEPS;
            {call};"
        ))
    };
    let (scratch, cure) = (Scratch::new("claims-hash"), "Mine::hash(&steps)");
    assert!(scratch.errors(&with_call("steps.hash()")).contains("error[E0034]"));
    assert!(CHANGELOG.contains(cure));
    scratch.compile(&with_call(cure));
}

#[test]
fn a_user_s_hops_is_ambiguous_or_hidden_unless_the_call_names_its_trait() {
    let with_calls = |plain: &str, generic: &str| {
        program(&format!(
            "use type_hanoi::prelude::*;
            trait Mine {{ fn hops() -> std::ops::Range<u8> {{ 0..9 }} }}
            impl<S: Sequence> Mine for S {{}}
            type Answer = MoveTower<U2>;
            fn generic<Answer: Sequence>() -> usize {{ {generic}.count() }}
            print!(\"{{}} {{}}\", {plain}.count(), generic::<Answer>());"
        ))
    };
    let (scratch, cure) = (Scratch::new("claims-hops"), "<Answer as Mine>::hops()");
    assert!(CHANGELOG.contains(cure));
    assert!(scratch.errors(&with_calls("Answer::hops()", cure)).contains("error[E0034]"));
    assert_eq!(scratch.run(&with_calls(cure, "Answer::hops()")), "9 3");
    assert_eq!(scratch.run(&with_calls(cure, cure)), "9 9");
}

#[test]
fn the_fmt_of_a_picture_or_a_shown_type_is_ambiguous_unless_the_call_names_its_trait() {
    let (scratch, cure) = (Scratch::new("claims-fmt"), "Display::fmt(&x, f)");
    assert!(CHANGELOG.contains(cure));
    for (value, printed) in
        [("Board::new(0, 0).unwrap().picture()", "0-1-2\n"), ("show::<list![u8]>()", "[u8]")]
    {
        let with_call = |call: &str| {
            program(&format!(
                "use {{std::fmt::{{self, Debug, Display}}, type_hanoi::prelude::*}};
                struct Mine;
                impl Display for Mine {{
                    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {{ let x = {value}; {call} }}
                }}
                print!(\"{{Mine}}\");"
            ))
        };
        assert!(scratch.errors(&with_call("x.fmt(f)")).contains("error[E0034]"));
        assert_eq!(scratch.run(&with_call(cure)), printed);
    }
}

#[test]
fn a_named_result_needs_no_recursion_limit_at_12_plates() {
    let block = block_with(USING, "L: Reverse<Output = R>");
    let last_move = "print!(\"{}\", backwards::<U12, _, _>().get(0).unwrap());";
    let printed = Scratch::new("claims-named").run(&program(&format!("{block}{last_move}")));
    assert_eq!(printed, recursion(12, [0, 2, 1]).last().unwrap().to_string());
}

#[test]
fn only_the_next_solver_takes_the_obvious_bounds_on_a_result() {
    let block = program(&block_with(USING, "Join<MoveTower<U2>, Output: Sequence>"));
    for scratch in Scratch::on_each_solver("claims-obvious") {
        if scratch.on_next_solver {
            scratch.compile(&block);
        } else {
            assert!(scratch.errors(&block).contains("error[E0277]"));
        }
    }
}

#[test]
fn table_needs_a_tower_s_pegs_and_at_does_not() {
    let scratch = Scratch::new("claims-pegs");
    let with = |bound: &str, call: &str| {
        program(&format!("use type_hanoi::prelude::*; fn f<N>() where {bound} {{ {call}; }}"))
    };
    scratch.compile(&with("Tower<N>: At<U1>", "MoveAt::<Tower<N>, U1>::STEP"));
    scratch.compile(&with("Tower<N, U0, U2, U1>: Table", "Tower::<N>::TABLE"));
    let output = scratch.errors(&with("Tower<N>: Table", "Tower::<N>::TABLE"));
    assert!(words_of(&output).contains("the bound `Table`"), "{output}");
}

#[test]
fn a_generic_table_s_length_is_its_tower_s_and_not_the_move_count() {
    let with_length = |length: &str| {
        format!(
            "use type_hanoi::{{generic_array::GenericArray, prelude::*, typenum::Length}};
            fn table<N: Height>() -> GenericArray<Step, {length}>
            where Tower<N, U0, U2, U1>: Table {{ Tower::<N>::TABLE }}
            fn main() {{ print!(\"{{}}\", table::<U3>().len()) }}"
        )
    };
    let (scratch, length) = (Scratch::new("claims-length"), "Length<Tower<N, U0, U2, U1>>");
    assert!(USING.contains(length));
    assert_eq!(scratch.run(&with_length(length)), "7");
    let output = words_of(&scratch.errors(&with_length("MoveCount<N>")));
    assert!(output.contains(from_rustc("Output: ArrayLength` is not satisfied")), "{output}");
}

/// The left list of a tower's last join is a tower of one plate fewer.
#[test]
fn then_first_appears_at_five_plates_and_batch_at_eight() {
    let trees = [3, 4, 6, 7].map(|n| format!("show::<<MoveTower<U{n}> as Regroup>::Tree>()"));
    let printed = Scratch::new("claims-trees").run(&program(&format!(
        "use type_hanoi::{{__private::Regroup, prelude::*}}; print!(\"{{}};{{}};{{}};{{}}\", {});",
        trees.join(", ")
    )));
    let [four, five, seven, eight] = Vec::from_iter(printed.split(';'))[..] else { panic!() };
    assert!(!four.contains("Then") && five.starts_with("Then<["), "{printed}");
    assert!(five.split("], [").map(|group| group.matches("Move").count()).eq([8, 7]), "{five}");
    assert!(!seven.contains("Batch") && eight.contains("Batch"), "{printed}");
}
