//! The solver depth that we leave to a dependent's own recursion.

mod support;

use support::IS_SNAPSHOT_COMPILER;
use support::scratch::Scratch;

/// How many levels of a user's recursion fit above any of our bounds.
const FLOOR: usize = 30;

/// Each bound, on the largest type that meets it.
const BOUNDS: &[(&str, &str)] = &[
    ("U64", "Height + Place<U0>"),
    ("U12", "Solve"),
    ("U0", "SparePeg<U2>"),
    ("Move<U64, U0, U1>", "Reflect + Join<Nil>"),
    ("Tower<U64>", "Sequence + Len + At<U5>"),
    ("Tower<U20>", "Table"),
    ("MoveTower<U12>", "Sequence + Len + Join<Nil> + At<U64> + SolutionFor<U12>"),
    ("MoveTower<U12>", "Fold<Op, U0> + Map<Op> + Filter<Op> + Reverse"),
    ("MoveTower<U12>", "Nth<typenum::Sub1<MoveCount<U12>>>"),
    ("Joined<Mapped<MoveTower<U12>, Empty>, list![MoveTower<U12>]>", "JoinAll"),
    ("Start<U64>", "Position + Peek<U0> + Play<MoveTower<U12>>"),
    ("Start<U10>", "Reach<Start<U10, U2>>"),
];

fn recursion_above(ty: &str, bound: &str, levels: usize) -> String {
    let depth = format!("{}(){}", "Level<".repeat(levels), ">".repeat(levels));
    format!(
        "#![allow(unused)]
        use type_hanoi::{{game::*, list::*, prelude::*, typenum::{{Len, True}}}};
        struct Op;
        impl<Acc, Item> Combine<Acc, Item> for Op {{ type Output = Acc; }}
        impl<Item> Apply<Item> for Op {{ type Output = True; }}
        struct Empty;
        impl<Item> Apply<Item> for Empty {{ type Output = Nil; }}

        struct Level<Below>(fn() -> Below);
        trait Descend<T> {{}}
        impl<T, Below: Descend<T>> Descend<T> for Level<Below> {{}}
        impl<T: {bound}> Descend<T> for () {{}}

        fn descend<Depth: Descend<T>, T>() {{}}
        fn main() {{ descend::<{depth}, {ty}>() }}"
    )
}

/// Each row has a program of its own, as an answer that rustc remembers takes no depth. Another
/// compiler may count its levels differently, so there each bound need only leave a few.
#[test]
fn every_bound_leaves_the_depth_that_the_design_page_states() {
    assert!(include_str!("../docs/design.md").contains(&format!("at least {FLOOR} levels")));
    let (scratch, levels) = (Scratch::new("depth"), if IS_SNAPSHOT_COMPILER { FLOOR } else { 10 });
    for (ty, bound) in BOUNDS {
        scratch.compile(&recursion_above(ty, bound, levels));
    }
    if IS_SNAPSHOT_COMPILER {
        assert!(scratch.errors(&recursion_above("U64", "Height", 125)).contains("E0275"));
    }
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
