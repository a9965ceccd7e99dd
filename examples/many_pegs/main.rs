//! One metafunction for 3 to 8 pegs, and any height whose moves fit a list: 44 plates on four pegs.
//!
//! It is a third lesson, after `move_tower.rs` and `travel.rs`. Read `carry.rs`, and then
//! `split.rs`.

mod carry;
#[path = "../output/mod.rs"]
mod output;
mod split;

use std::io::{self, Write};

use type_hanoi::prelude::*;

/// `N` plates from peg 0 to peg 1, with the pegs in the list `Spares` to help.
type FrameStewart<N, Spares> = carry::Carried<N, U0, U0, U1, Spares>;

// The spare pegs on a board of each size.
type Of3 = Cons<U2, Nil>;
type Of4 = Cons<U3, Of3>;
type Of5 = Cons<U4, Of4>;
type Of6 = Cons<U5, Of5>;
type Of7 = Cons<U6, Of6>;
type Of8 = Cons<U7, Of7>;

assert_moves_eq!(FrameStewart<U6, Of3>, MoveTower<U6, U0, U1>);
assert_shortest!(FrameStewart<U6, Of4>, plates = 6, to = 1, pegs = 4);
assert_shortest!(FrameStewart<U20, Of4>, plates = 20, to = 1, pegs = 4);
assert_shortest!(FrameStewart<U20, Of5>, plates = 20, to = 1, pegs = 5);
assert_shortest!(FrameStewart<U20, Of6>, plates = 20, to = 1, pegs = 6);
assert_shortest!(FrameStewart<U20, Of7>, plates = 20, to = 1, pegs = 7);
assert_shortest!(FrameStewart<U20, Of8>, plates = 20, to = 1, pegs = 8);

fn main() -> io::Result<()> {
    let six = FrameStewart::<U6, Of4>::STEPS;
    let twenty = [
        FrameStewart::<U20, Of4>::LEN,
        FrameStewart::<U20, Of5>::LEN,
        FrameStewart::<U20, Of6>::LEN,
        FrameStewart::<U20, Of7>::LEN,
        FrameStewart::<U20, Of8>::LEN,
    ];
    output::print(|out| {
        write!(out, "6 plates on 4 pegs: {} moves\n{six}", six.len())?;
        writeln!(out, "\n20 plates on 4 to 8 pegs: {twenty:?} moves")
    })
}
