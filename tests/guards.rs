//! Each guard, in each argument position, at its limit and just past it.

mod support;

use support::scratch::{Case, Scratch, split_errors, words_of};
use support::{IS_SNAPSHOT_COMPILER, from_rustc};

const ITEMS: &str = "
    use type_hanoi::{game::*, prelude::*, typenum::{B0, B1, Length, Sub1, UInt, UTerm, consts::*}};
    type Zero = UInt<UTerm, B0>;
    type One = UInt<Zero, B1>;
    type Two = UInt<One, B0>;
    fn solves<List: SolutionFor<N, From, To>, N, From, To>() {}
    fn has_table<S: Table>() {}
";

/// In place of an error's words: the case compiles.
const FINE: &str = "";

#[derive(Default)]
struct Cases(Vec<Case>);

impl Cases {
    fn item(&mut self, line: String, words: &str) {
        self.0.push((line, Vec::from_iter((words != FINE).then(|| words.into()))));
    }

    /// `template` is an expression, with a `#` that each of the `arguments` takes in turn.
    fn each(&mut self, template: &str, arguments: &[(&str, &str)]) {
        for (argument, words) in arguments {
            let line = format!("const _: () = {{ let _ = {}; }};", template.replace('#', argument));
            self.item(line, words);
        }
    }

    /// `#` is three pegs: from, to and remaining.
    fn three_pegs(&mut self, template: &str) {
        for (pegs, words) in [
            ("U7, U0, U1", FINE),
            ("U0, U7, U1", FINE),
            ("U0, U1, U7", FINE),
            ("U8, U0, U1", "from 0 to 7"),
            ("U0, U8, U1", "from 0 to 7"),
            ("U0, U1, U8", "from 0 to 7"),
            ("U5, U5, U1", "must differ"),
            ("U5, U1, U5", "must differ"),
            ("U1, U5, U5", "must differ"),
        ] {
            self.each(template, &[(pegs, words)]);
        }
    }

    fn check(&self, name: &str) {
        Scratch::new(name).check_cases(&format!("#[allow(unused)] {ITEMS}"), &self.0);
    }
}

const HEIGHTS: &[(&str, &str)] = &[("U0", FINE), ("U64", FINE), ("U65", "from 0 to 64")];
const PEGS_OF_THREE: &[(&str, &str)] = &[("U2", FINE), ("U3", "0 to 2")];

#[test]
fn towers() {
    let mut cases = Cases::default();
    cases.each("MoveTower::<#>::LEN", &[("U0", FINE), ("U12", FINE), ("U13", "at most 12")]);
    cases.each("MoveTower::<#>::LEN", &[("U20", "at most 12"), ("String", "unsigned")]);
    cases.three_pegs("MoveTower::<U0, #>::LEN");
    cases.three_pegs("Length::<Tower<U0, #>>::U8");
    cases.each("MoveCount::<#>::U128", HEIGHTS);
    cases.each("Length::<Tower<#>>::U128", HEIGHTS);
    for template in ["Spare::<#, U0>::U8", "Spare::<U0, #>::U8"] {
        cases.each(template, PEGS_OF_THREE);
        cases.each(template, &[("U7", "0 to 2"), ("U8", "from 0 to 7"), ("U0", "must differ")]);
    }
    cases.check("guards-towers");
}

#[test]
fn indices() {
    let mut cases = Cases::default();
    let past = "the index is out of range: it must be from 0 to";
    cases.three_pegs("MoveAt::<Tower<U1, #>, U0>::STEP");
    cases.each("MoveAt::<Tower<#>, U0>::STEP", &HEIGHTS[1..]);
    for kind in ["Tower", "MoveTower"] {
        cases.each(&format!("MoveAt::<{kind}<#>, U0>::STEP"), &[("U0", past), ("U1", FINE)]);
        cases.each(
            &format!("MoveAt::<{kind}<U7>, #>::STEP"),
            &[("U126", FINE), ("U127", past), ("U128", past)],
        );
    }
    let no_item = "the index is out of range: it must be from 0 to the number of items less one";
    cases.each("show::<ItemAt<#, U0>>", &[("Nil", no_item), ("list![u8]", FINE)]);
    cases.each(
        "show::<ItemAt<list![u8, char], #>>",
        &[("U1", FINE), ("U2", no_item), ("U4096", no_item), ("MoveCount<U64>", no_item)],
    );
    for no_list in ["u8", "Move<U1, U0, U2>", "Tower<U3>", "Cons<u8, ()>", "list![str]"] {
        cases.each("show::<ItemAt<#, U0>>", &[(no_list, "`ItemAt` needs a list")]);
    }
    cases.each("show::<ItemAt<list![u8], #>>", &[("Z0", "unsigned"), ("u8", "unsigned")]);
    cases.each("MoveAt::<#, U0>::STEP", &[("list![u8]", "use `ItemAt`")]);
    let last = "Sub1<MoveCount<U64>>";
    cases.each("MoveAt::<Tower<U64>, #>::STEP", &[(last, FINE), ("MoveCount<U64>", past)]);
    cases.each("has_table::<Tower<#>>", &[("U20", FINE), ("U21", "at most 20")]);
    cases.each("Tower::<#>::TABLE", &[("U3, U0, U0, U1", "a valid sequence")]);
    cases.check("guards-indices");
}

/// rustc remembers each answer, and one that it remembers takes no depth. So a short tower can hide
/// a tall one's overflow: each template has a program of its own, and the tallest comes first.
#[test]
fn every_height_past_a_limit_is_refused() {
    let (listed, any) = ("at most 12", "from 0 to 64");
    for (template, limit, words) in [
        ("Route::<Start<#>, Start<U1>>::LEN", 10, "too many plates"),
        ("Route::<Start<U1>, Start<#>>::LEN", 10, "too many plates"),
        ("MoveTower::<#>::LEN", 12, listed),
        ("{ fn f<N: Solve>() {} f::<#> }", 12, listed),
        ("Tower::<#>::TABLE", 20, "at most 20"),
        ("{ static MOVES: &[Step] = Tower::<#>::TABLE.as_slice(); }", 20, "at most 20"),
        ("has_table::<Tower<#>>", 20, "at most 20"),
        ("Tower::<#>::LEN", 64, "at most 64"),
        ("{ assert_legal!(Tower<#>, plates = 1); }", 64, "at most 64"),
        ("Length::<Tower<#>>::U8", 64, any),
        ("MoveCount::<#>::U8", 64, any),
        ("{ fn f<N: Height>() {} f::<#> }", 64, any),
        ("MoveAt::<Tower<#>, U0>::STEP", 64, any),
        ("Start::<#>::BOARD", 64, any),
        ("solves::<Nil, #, U0, U2>", 64, any),
    ] {
        let mut cases = Cases::default();
        for height in [1_000_000_000, 1024].into_iter().chain((limit + 1..=65).rev()) {
            cases.each(template, &[(&format!("U{height}"), words)]);
        }
        cases.check("guards-heights");
    }
}

#[test]
fn positions() {
    let mut cases = Cases::default();
    cases.each("Start::<#>::BOARD", HEIGHTS);
    cases.each("Start::<U1, #>::BOARD", PEGS_OF_THREE);
    cases.each("Top::<Start<U1, U2>, #>::U8", PEGS_OF_THREE);
    for (full, peg) in (0..3).flat_map(|full| (0..3).map(move |peg| (full, peg))) {
        let words = if full == peg { FINE } else { "empty" };
        cases.each(&format!("Top::<Start<U1, U{full}>, #>::U8"), &[(&format!("U{peg}"), words)]);
    }

    let no_plate = "from 1 to 128";
    let plates = [("U0", no_plate), ("U1", FINE), ("U128", "on top"), ("U129", no_plate)];
    cases.each("Played::<Start<U1>, Move<#, U0, U1>>::BOARD", &plates);
    cases.each("Played::<Start<U1, U2>, Move<U1, #, U1>>::BOARD", PEGS_OF_THREE);
    cases.each("Played::<Start<U1>, Move<U1, U0, #>>::BOARD", PEGS_OF_THREE);

    cases.each("solves::<Nil, #, U0, U2>", &[("U0", FINE), ("U64", "not solved"), HEIGHTS[2]]);
    for template in ["solves::<Nil, U0, #, U0>", "solves::<Nil, U0, U0, #>"] {
        cases.each(template, PEGS_OF_THREE);
        cases.each(template, &[("U0", "must differ")]);
    }

    for template in ["Route::<Start<#>, Start<U10>>::LEN", "Route::<Start<U10>, Start<#>>::LEN"] {
        cases.each(template, &[("U9", "differ"), ("U10", FINE), ("U11", "at most 10")]);
    }
    cases.check("guards-positions");
}

/// Each template has a `#` where the number 0, 1 or 2 is right.
#[test]
fn a_leading_zero_is_refused() {
    let mut cases = Cases::default();
    for (template, number) in [
        ("MoveTower::<#>::LEN", 1),
        ("MoveTower::<U1, #, U2, U1>::LEN", 0),
        ("MoveTower::<U1, U0, #, U1>::LEN", 2),
        ("MoveTower::<U1, U0, U2, #>::LEN", 1),
        ("MoveCount::<#>::U8", 2),
        ("Length::<Tower<U1, #, U2, U1>>::U8", 0),
        ("Spare::<#, U2>::U8", 0),
        ("Spare::<U2, #>::U8", 0),
        ("MoveAt::<Tower<#>, U0>::STEP", 2),
        ("MoveAt::<Tower<U2>, #>::STEP", 0),
        ("MoveAt::<MoveTower<U2>, #>::STEP", 1),
        ("show::<ItemAt<list![u8, char], #>>", 1),
        ("Start::<#>::BOARD", 1),
        ("Start::<U1, #>::BOARD", 0),
        ("Top::<Start<U1>, #>::U8", 0),
        ("Played::<Start<U1>, Move<#, U0, U1>>::BOARD", 1),
        ("Played::<Start<U1>, Move<U1, #, U1>>::BOARD", 0),
        ("solves::<Nil, #, U0, U2>", 0),
    ] {
        let padded = ["Zero", "One", "Two"][number];
        cases.each(template, &[(&format!("U{number}"), FINE), (padded, "not known to")]);
    }
    cases.check("guards-zeros");
}

/// Into types by `moves!`, and out of them in an error's text.
#[test]
fn every_row_of_the_table_of_literals() {
    let mut cases = Cases::default();
    for plate in 2..=128 {
        let spelled = format!("Cons<Move<U{plate}, U0, U1>, Nil>");
        cases.item(format!("const _: fn(moves![({plate}, 0 => 1)]) -> {spelled} = |it| it;"), FINE);
        cases.each("Played::<Start<U1>, #>::BOARD", &[(&spelled, &format!("`plate-{plate}, "))]);
    }
    cases.check("guards-table");
}

#[test]
fn numbers_that_const_code_checks() {
    let mut cases = Cases::default();
    cases.three_pegs("Tower::<U0, #>::LEN");
    cases.each("Tower::<#>::LEN", &[("U64", FINE), ("U65", "at most 64"), ("U259", "259 plates")]);
    let plates = [
        ("0", "plate 0 is out of range: it must be from 1 to 128"),
        ("1", FINE),
        ("128", FINE),
        ("129", "plate 129 is out of range: it must be from 1 to 128"),
        ("257", "plate 257 is"),
    ];
    let pegs = [
        ("0", FINE),
        ("7", FINE),
        ("8", "peg 8 is out of range: it must be from 0 to 7"),
        ("256", "peg 256 is"),
    ];
    cases.each("Move::<U#, U0, U1>::STEP", &plates);
    cases.each("Move::<U1, U#, U2>::STEP", &pegs);
    cases.each("Move::<U1, U2, U#>::STEP", &pegs);
    cases.each("Cons::<Move<U2, U0, U1>, Cons<Move<U#, U3, U4>, Nil>>::LEN", &plates);
    for before in ["", "(1, 0 => 1),"] {
        cases.each(&format!("<moves![{before} (#, 0 => 1)]>::LEN"), &plates);
        cases.each(&format!("<moves![{before} (1, # => 1)]>::LEN"), &pegs);
        cases.each(&format!("<moves![{before} (1, 0 => #)]>::LEN"), &pegs);
    }
    let stack = |top: u8| format!("{:?}", Vec::from_iter((1..=top).rev()));
    for template in ["#, [], []", "[], #, []", "[], [], #"] {
        let stacks = [
            (&*stack(64), FINE),
            (&stack(65), "65 plates are too many: a position has at most 64"),
            ("[0]", "plate 0 is"),
            ("[65]", "plate 65 is"),
            ("[257]", "plate 257 is out of range: it must be from 1 to 64"),
        ];
        cases.each(&format!("<position![{template}]>::BOARD"), &stacks);
    }
    cases.check("guards-consts");
}

#[test]
fn odd_literals_work_or_give_one_true_error() {
    let mut cases = Cases::default();
    for one in ["1u8", "1_i64", "1usize", "0x1", "0b1", "0o1", "01", "0_1"] {
        cases.item(
            format!("assert_moves_eq!(moves![({one}, 0 => {one})], MoveTower<U1, U0, U1>);"),
            FINE,
        );
        cases.item(format!("assert_solves!(moves![(1, 0 => 2)], plates = {one});"), FINE);
        cases
            .item(format!("const _: fn(position![[{one}], [], []]) -> Start<U1> = |it| it;"), FINE);
    }
    for odd in [
        "'A'",
        "\"1\"",
        "1.0",
        "1f32",
        "1e0",
        "true",
        "b'1'",
        "-1",
        "4294967297",
        "1up",
        "2in3",
        "1u7",
    ] {
        cases.each("<moves![(#, 0 => 1)]>::LEN", &[(odd, &format!("plate {odd} is"))]);
        cases.each("<moves![(1, 0 => #)]>::LEN", &[(odd, &format!("peg {odd} is"))]);
        cases.each("<position![[#], [], []]>::BOARD", &[(odd, &format!("plate {odd} is"))]);
    }
    let long = format!("{:?}", "é".repeat(510));
    cases.each("<moves![(#, 0 => 1)]>::LEN", &[(&long, "éé... is not an integer")]);
    cases.each("<position![[#], [], []]>::BOARD", &[(&long, "éé... is not an integer")]);
    cases.item(format!("assert_legal!(Nil, {} = 1);", "x".repeat(1020)), "xx...` is unknown");
    cases.item("assert_legal!(Nil, start = position![[1], []]);".into(), "three pegs");
    cases.item("assert_legal!(Nil, start = position![[1, 2], [], []]);".into(), "lies on plate 1");
    cases.check("guards-literals");
}

#[test]
fn options() {
    let mut cases = Cases::default();
    for assertion in ["assert_legal", "assert_solves", "assert_shortest"] {
        for (options, words) in [
            ("pegs = 8", FINE),
            ("pegs = 9", "peg count 9 is"),
            ("pegs = 0", "peg count 0 is"),
            ("pegs = 259", "peg count 259 is"),
            ("from = 7, pegs = 8", FINE),
            ("from = 3", "peg 3 is"),
            ("from = 256", "peg 256 is"),
            ("from = -1", "peg -1 is"),
            ("from = 8, pegs = 8, names = PegNames::FromOne", FINE),
            (
                "from = 0, names = PegNames::FromOne",
                "peg 0 is out of range: it must be from 1 to 3",
            ),
            ("from = 4, names = PegNames::FromOne", "peg 4 is"),
            ("names = PegNames::Letters, names = PegNames::Letters", "`names` is repeated"),
        ] {
            cases.item(format!("{assertion}!(Nil, plates = 0, {options});"), words);
        }
        for (plates, number) in [
            ("129", "129"),
            ("300", "300"),
            ("1 - 2", "-1"),
            ("1_u64 << 32", "4294967296"),
            ("u128::MAX", &u128::MAX.to_string()),
            ("i128::MIN", &i128::MIN.to_string()),
        ] {
            cases.item(
                format!("{assertion}!(Nil, plates = {plates});"),
                &format!("plate count {number} is out of range: it must be from 0 to 128"),
            );
        }
        cases.item(format!("{assertion}!({{ solve(128, 0, 2, 1) }}, plates = 128);"), FINE);
        for (option, value) in [("plates", "0"), ("from", "1"), ("pegs", "3")] {
            let start = "start = Start::<U0>::BOARD";
            cases.item(
                format!("{assertion}!(Nil, {option} = {value}, {start});"),
                &format!("`start` conflicts with `{option}`"),
            );
            cases.item(
                format!("{assertion}!(Nil, {option} = {value}, {option} = {value});"),
                &format!("`{option}` is repeated"),
            );
        }
    }
    for assertion in ["assert_solves", "assert_shortest"] {
        for (options, words) in [
            ("to = 7, pegs = 8", FINE),
            ("to = 3", "peg 3 is"),
            ("to = 258", "peg 258 is"),
            ("to = 0", "must differ"),
            ("to = 1, names = PegNames::FromOne", "are both 1"),
            ("from = 2, names = PegNames::Letters", "are both C"),
            ("to = 1, to = 1", "`to` is repeated"),
            ("to = 1, goal = Start::<U0>::BOARD", "`goal` conflicts with `to`"),
            ("goal = Board::new(1, 0)", "the goal has 1 plate on 3 pegs"),
            ("goal = Board::with_pegs(0, 0, 4)", "the goal has 0 plates on 4 pegs"),
            ("goal = Board::new(0, 3)", "peg 3 is"),
            ("rules = Rules::Only(&[(0, 1), (1, 2), (2, 0)])", FINE),
            ("rules = Rules::Only(&[(0, 1), (1, 2), (2, 0), (3, 0)])", "peg 3 is"),
            ("rules = Rules::Only(&[(0, 1), (1, 2), (2, 0), (0, 3)])", "peg 3 is"),
            ("rules = Rules::Only(&[(0, 1), (1, 2)])", "out of reach"),
        ] {
            cases.item(format!("{assertion}!(Nil, {options}, plates = 0);"), words);
        }
    }
    cases.check("guards-options");
}

/// On each side of the seams between groups and batches.
#[test]
fn a_move_out_of_range_is_told_its_number() {
    let mut cases = Cases::default();
    for number in [1, 8, 9, 17, 64, 65, 73, 129] {
        let list = (1..=130).rfold("Nil".into(), |tail: String, at| {
            format!("Cons<Move<U1, U0, U{}>, {tail}>", if at >= number { 8 } else { 1 })
        });
        cases.item(
            format!("assert_legal!({list}, plates = 1);"),
            &format!("in move {number}, peg 8"),
        );
    }
    cases.check("guards-flaws");
}

#[test]
fn a_cons_of_the_wrong_shape_is_not_an_error_in_each_impl() {
    let scratch = Scratch::new("guards-adopt");
    for (cons, given, words) in [
        ("Link<Head, Tail>(Head, Tail)", "End, Link", "generic"),
        ("Link<Head, Tail, More>(Head, Tail, More)", "Link, End", "takes 3 generic arguments"),
        ("Link<const HEAD: u8, Tail>(Tail)", "Link, End", "a constant was expected"),
    ] {
        let adopt = format!("type_hanoi::list::adopt!(Adopt, Ours: {given});");
        let output = scratch.errors(&format!("struct {cons}; struct End; {adopt} fn main() {{}}"));
        let errors = split_errors(&output);
        assert!(errors.len() <= if IS_SNAPSHOT_COMPILER { 2 } else { 63 }, "{output}");
        assert!(words_of(errors[0]).contains(from_rustc(words)), "{output}");
    }
}

#[test]
fn a_fraction_is_not_cut_to_a_whole_number() {
    let mut cases = Cases::default();
    for options in
        ["plates = 0.7", "plates = 0, from = 0.7", "plates = 0, to = 2.7", "plates = 0, pegs = 3.7"]
    {
        cases.item(format!("assert_solves!(Nil, {options});"), from_rustc("{float}"));
    }
    cases.check("guards-fractions");
}

#[test]
fn a_side_that_is_no_list_is_one_error() {
    let mut cases = Cases::default();
    for wrong in ["u8", "Tower<U3>", "Cons<u8, ()>", "Cons<u8, Cons<u8, Move<U1, U0, U1>>>"] {
        for other in ["Nil", "Move<U1, U0, U1>", "list![u8]", "u16"] {
            // Two faults of different kinds are two errors.
            if !(other == "u16" && wrong.starts_with("Cons")) {
                for sides in [format!("{wrong}, {other}"), format!("{other}, {wrong}")] {
                    cases.each("list::show::<Joined<#>>", &[(&sides, "a list")]);
                }
            }
        }
    }
    cases.check("guards-join");
}

/// `Long` is 4,097 legal moves, which solve 12 plates.
const LONG_LISTS: &str = "type Tower12 = MoveTower<U12>; type Longest = Cons<u8, Tower12>; \
    type TooLong = Cons<u8, Longest>; \
    type Long = Cons<Move<U1, U0, U1>, Cons<Move<U1, U1, U0>, Tower12>>; struct Op; \
    struct Empty; impl<Item> Apply<Item> for Empty { type Output = Nil; } \
    impl<Acc, Item> Combine<Acc, Item> for Op { type Output = Acc; } \
    impl<Item> Apply<Item> for Op { type Output = B1; }";

/// A bound on the list `L`, for each trait that refuses a long one.
const BOUNDS_ON_A_LIST: [&str; 11] = [
    "L: Join<Nil>",
    "Nil: Join<L>",
    "L: JoinAll",
    "L: Map<Op>",
    "L: Filter<Op>",
    "L: Reverse",
    "L: Fold<Op, ()>",
    "L: Nth<U0>",
    "L: At<U0>",
    "L: SolutionFor<U12>",
    "Start<U12>: Play<L>",
];

fn meeting(bound: &str, list: &str) -> String {
    format!("const _: () = {{ const fn f<L>() where {bound} {{}} f::<{list}>() }};")
}

/// `tests/ui/lists.rs` has each function at the limit.
#[test]
fn a_list_past_the_limit_is_refused() {
    let mut cases = Cases::default();
    for call in [
        "Joined<Longest, list![u8]>",
        "Joined<Move<U1, U0, U1>, Longest>",
        "Joined<TooLong, Nil>",
        "Joined<Tower12, Joined<Tower12, Tower12>>",
        "JoinedAll<list![Longest, list![u8]]>",
        "JoinedAll<list![Tower12, Tower12, Tower12, Tower12]>",
        "JoinedAll<list![TooLong]>",
        "JoinedAll<Cons<Nil, Mapped<Longest, Empty>>>",
        "Reversed<TooLong>",
        "Mapped<TooLong, Op>",
        "Filtered<TooLong, Op>",
        "Folded<TooLong, Op, ()>",
        "ItemAt<TooLong, U0>",
        "MoveAt<Long, U0>",
        "MoveAt<Cons<(U0, U1), Cons<(U0, U1), Tower12>>, U0>",
    ] {
        cases.each("show::<#>", &[(call, "the list is too long: the limit is 4,096 items")]);
    }
    // From peg 2, or with 11 plates, a move is illegal too.
    let words = "the list of moves is too long: the limit is 4,096 items";
    cases.each("show::<Played<Start<U12, #>, Long>>", &[("U0", words), ("U2", words)]);
    cases.each("solves::<Long, #, U0, U2>", &[("U12", words), ("U11", words)]);
    cases.item(LONG_LISTS.into(), FINE);
    cases.check("guards-length");
}

/// As a bound, most traits hide their refusal, so their own notes must have the limit.
#[test]
fn each_bound_that_refuses_a_long_list_gives_the_limit() {
    let mut cases = Cases::default();
    for bound in BOUNDS_ON_A_LIST {
        cases.item(meeting(bound, "Long"), "4,096");
    }
    cases.item(meeting("L: Sequence + type_hanoi::typenum::Len + Table", "Long"), FINE);
    cases.item(LONG_LISTS.into(), FINE);
    cases.check("guards-length-bounds");
}

/// It is too long to count, so all that we can do is to name the trait that overflows.
#[test]
fn a_list_that_overflows_still_shows_the_limit() {
    let aliases = (0..13).map(|n| format!("type X{}<T> = X{n}<X{n}<T>>;", n + 1));
    let aliases = String::from_iter(aliases);
    let bounds = BOUNDS_ON_A_LIST.map(|bound| ("Move<U1, U0, U1>", meeting(bound, "X13<Nil>")));
    let call = ("u8", "fn f() { show::<Reversed<X13<Nil>>>(); }".into());
    for (item, case) in bounds.into_iter().chain([call]) {
        let items = format!("{ITEMS} type X0<T> = Cons<{item}, T>; {aliases} struct Op;");
        let program = format!("{items} {case} fn main() {{}}");
        let output = words_of(&Scratch::new("guards-overflow").errors(&program));
        assert!(output.contains(from_rustc("ListOfAtMost4096Items")), "{case}: {output:.2000}");
    }
}

/// At 10,000, the type itself would crash rustc.
#[test]
fn a_macro_past_its_limit_is_refused() {
    let mut cases = Cases::default();
    for count in [1024, 10_000] {
        let (moves, items) = ("(1, 0 => 1), ".repeat(count), "u8, ".repeat(count));
        cases.each("<moves![#]>::LEN", &[(&moves, "at most 1,023; give an assertion an array")]);
        cases.each("list::show::<list![#]>", &[(&items, "at most 1,023; write several lists")]);
    }
    for count in [1023, 1024, 10_000] {
        let plates = format!("{:?}", Vec::from_iter((1..=count).rev()));
        let words = format!("{count} plates are too many: a position has at most 64");
        for pegs in ["#, [], []", "[], #, []", "[], [], #"] {
            cases.each(&format!("<position![{pegs}]>::BOARD"), &[(&plates, &words)]);
        }
    }
    cases.check("guards-macros");
}
