//! `Sequence::hops`, beside the assertions and the oracle. `iterators.rs` walks it in other ways.

mod support;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use support::IS_SNAPSHOT_COMPILER;
use support::oracle::{PEG_ORDERS, Stacks, recursion};
use support::scratch::{Case, Scratch, split_errors, words_of};
use type_hanoi::prelude::*;

const ITEMS: &str = "
    use type_hanoi::prelude::*;
    struct Slide<const FROM: u8, const TO: u8>;
    impl<const FROM: u8, const TO: u8> AsHop for Slide<FROM, TO> {
        const HOP: Hop = Hop { plate: None, from: FROM, to: TO };
    }
    struct Lift<const PLATE: u8, const FROM: u8, const TO: u8>;
    impl<const PLATE: u8, const FROM: u8, const TO: u8> AsHop for Lift<PLATE, FROM, TO> {
        const HOP: Hop = Hop { plate: Some(PLATE), from: FROM, to: TO };
    }
";

/// The kinds of move that `item` writes. One more stands for a list that mixes them.
const KINDS: usize = 4;

fn item(kind: usize, Step { plate, from, to }: Step) -> String {
    match kind {
        0 => format!("Move<U{plate}, U{from}, U{to}>"),
        1 => format!("(U{from}, U{to})"),
        2 => format!("Slide<{from}, {to}>"),
        _ => format!("Lift<{plate}, {from}, {to}>"),
    }
}

/// A height, and its solution: whole, cut short, by a longer way, or ending in a move to any peg.
/// Each move names the top plate, so the oracle's answer holds for moves with no plate too.
fn answers() -> impl Strategy<Value = (u8, Vec<Step>)> {
    (1..=7_u8, 0..4, any::<usize>(), 0..4_u8).prop_map(|(plates, change, at, peg)| {
        let mut steps = recursion(plates, [0, 2, 1]);
        let at = at % steps.len();
        match change {
            0 => steps.truncate(at),
            1 => steps = [recursion(plates, [0, 1, 2]), recursion(plates, [1, 2, 0])].concat(),
            2 => steps = [&steps[..at], &[Step { to: peg, ..steps[at] }]].concat(),
            _ => {}
        }
        (plates, steps)
    })
}

/// How the oracle says that a verdict's line must start.
fn outcome(plates: u8, steps: &[Step]) -> String {
    match Stacks::tower(plates, 0, 3).play_all(steps) {
        Err((number, _)) => format!("move {number} is illegal"),
        Ok(end) if end != Stacks::tower(plates, 2, 3) => "not solved".into(),
        Ok(_) if steps.len() >= 1 << plates => "not shortest".into(),
        Ok(_) => "solved in".into(),
    }
}

#[test]
fn a_verdict_on_hops_is_the_assertion_s_for_each_kind_of_move() {
    let (mut runner, mut sequences) = (TestRunner::new(support::seeded()), Vec::new());
    for kind in 0..=KINDS {
        let mut outcomes = Vec::new();
        for _ in 0..24 {
            let (plates, steps) = answers().new_tree(&mut runner).unwrap().current();
            let item = |(at, &step)| item(if kind < KINDS { kind } else { at % KINDS }, step);
            let items = Vec::from_iter(steps.iter().enumerate().map(item)).join(", ");
            outcomes.push(outcome(plates, &steps));
            sequences.push((format!("list![{items}]"), plates, outcome(plates, &steps)));
        }
        for words in ["illegal", "not solved", "not shortest", "solved in"] {
            assert!(outcomes.iter().any(|it| it.contains(words)), "no `{words}` for kind {kind}");
        }
    }
    for pegs @ [from, to, rem] in PEG_ORDERS {
        for height in [0, 3, 4, 5] {
            let tower = format!("Tower<U{height}, U{from}, U{to}, U{rem}>");
            sequences.push((tower, 4, outcome(4, &recursion(height, pegs))));
        }
    }

    let judged = |(moves, plates, _): &(String, u8, String)| {
        format!("println!(\"{{}}\", Puzzle::tower({plates}).unwrap().judge(<{moves}>::hops()));\n")
    };
    let main = String::from_iter(sequences.iter().map(judged));
    let printed = Scratch::new("hops-judged").run(&format!("{ITEMS} fn main() {{ {main} }}"));
    assert_eq!(printed.lines().count(), sequences.len());

    let mut cases = Vec::<Case>::new();
    for ((moves, plates, outcome), verdict) in sequences.iter().zip(printed.lines()) {
        assert!(verdict.starts_with(outcome), "{moves}: {verdict}");
        let words = (outcome != "solved in").then(|| verdict.into());
        cases.push((
            format!("assert_shortest!({moves}, plates = {plates});"),
            Vec::from_iter(words),
        ));
    }
    Scratch::new("hops-asserted").check_cases(ITEMS, &cases);
}

/// `cargo check` skips a const inside a function, so these are built.
#[test]
fn a_number_out_of_range_is_one_short_error() {
    let scratch = Scratch::new("hops-range");
    for (moves, words) in [
        ("list![(U0, typenum::U258)]", "peg 258 is out of range"),
        ("list![(U8, U0)]", "peg 8 is out of range"),
        ("list![Move<typenum::U257, U0, U2>]", "plate 257 is out of range"),
        ("Joined<MoveTower<U9>, list![Move<U0, U0, U2>]>", "plate 0 is out of range"),
        ("Tower<U1, U0, typenum::U258, U1>", "peg 258 is out of range"),
        ("Tower<typenum::U257>", "257 plates are too many"),
    ] {
        let output = scratch.errors_of_a_build(&format!(
            "use type_hanoi::prelude::*;
            type Answer = {moves};
            fn count<S: Sequence>() -> usize {{ S::hops().count() }}
            fn main() {{ count::<Answer>(); }}"
        ));
        assert!(words_of(&output).contains(words), "{output}");
        let is_short = split_errors(&output).len() == 1 && output.len() < 4000;
        assert!(is_short || !IS_SNAPSHOT_COMPILER, "{output}");
    }
}

#[test]
fn a_move_of_one_s_own_keeps_its_numbers_and_may_borrow() {
    struct Far<'a>(#[expect(dead_code)] &'a u8);
    impl AsHop for Far<'_> {
        const HOP: Hop = Hop { plate: Some(0), from: 8, to: 255 };
    }
    fn boxed<S: Sequence>(_: S) -> Box<dyn Iterator<Item = Hop> + Send> {
        Box::new(S::hops())
    }
    assert!(boxed(<list![Far<'_>]>::default()).eq([Hop { plate: Some(0), from: 8, to: 255 }]));
    assert!(!Puzzle::tower(1).unwrap().judge(<list![Far<'_>]>::hops()).is_legal());
}

#[test]
fn any_sequences_hops_go_in_one_array() {
    let answers: [Hops; 3] = [Nil::hops(), <list![(U0, U2)]>::hops(), Tower::<U64>::hops()];
    assert_eq!(answers.map(Iterator::count), [0, 1, usize::MAX]);
}

#[test]
fn debug_lists_the_first_few() {
    let shown = format!("{:?}", <list![(U0, U2)]>::hops());
    assert_eq!(shown, "[Hop { plate: None, from: 0, to: 2 }]");
    let shown = format!("{:?}", Tower::<U64>::hops());
    assert!(shown.matches("Hop").count() == 8 && shown.ends_with(", ..]"), "{shown}");
}

/// A generic function has the whole list in its name, so a closure in `hops` adds megabytes.
#[test]
fn a_debug_build_is_at_most_twice_the_size_of_one_with_steps() {
    let [by_hops, by_steps] = ["hops()", "STEPS"].map(|moves| {
        let binary = Scratch::new("hops-size").build_in_debug(&format!(
            "use type_hanoi::prelude::*;
            fn main() {{ print!(\"{{}}\", Puzzle::tower(12).unwrap().judge(MoveTower::<U12>::{moves})) }}"
        ));
        std::fs::metadata(binary).unwrap().len()
    });
    assert!(by_hops <= 2 * by_steps, "{by_hops} bytes, against {by_steps}");
}
