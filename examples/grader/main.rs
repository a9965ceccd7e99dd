//! Six hand-ins, each judged in a few lines: three types while this compiles, and three answers when it
//! runs. Try spoiling one. The printed answer has a mistake already.

mod hand_ins;
#[path = "../output/mod.rs"]
mod output;

use std::error::Error;
use std::io::Write;

use hand_ins::{const_pegs, letters, peano, tree, vector};
use type_hanoi::game::{AsHop, Hop, PegNames, Puzzle, Rules, assert_shortest};
use type_hanoi::list::adopt;
use type_hanoi::prelude::*;

// 1. Read their disks and pegs as numbers, and then their move as a `Hop`.
trait Number {
    const VALUE: u8;
}

impl<N: Number> Number for peano::Succ<N> {
    const VALUE: u8 = N::VALUE + 1;
}

macro_rules! numbers {
    ($($Type:ty = $value:literal),+) => {$(
        impl Number for $Type {
            const VALUE: u8 = $value;
        }
    )+};
}

numbers!(peano::Zero = 0, peano::Left = 0, peano::Middle = 1, peano::Right = 2);

impl<Disk: Number, From: Number, To: Number> AsHop for peano::Lift<Disk, From, To> {
    const HOP: Hop = Hop { plate: Some(Disk::VALUE), from: From::VALUE, to: To::VALUE };
}

adopt!(AdoptLinks, FromLinks: peano::Link, peano::End);
type Peano = FromLinks<peano::Answer>;
assert_shortest!(Peano, plates = 4);

// 2. With no plate, a hop moves whichever is on top.
impl<const FROM: u8, const TO: u8> AsHop for const_pegs::Mv<FROM, TO> {
    const HOP: Hop = Hop { plate: None, from: FROM, to: TO };
}

type Pair<Head, Tail> = (Head, Tail);
adopt!(AdoptPairs, FromPairs: Pair, ());
type ConstPegs = FromPairs<const_pegs::Answer>;
assert_shortest!(ConstPegs, plates = 3, names = PegNames::FromOne);

// 3. A tree is flattened into a list.
trait Flatten {
    type Onto<Rest>;
}

impl Flatten for () {
    type Onto<Rest> = Rest;
}

impl<Left: Flatten, Item, Right: Flatten> Flatten for (Left, Item, Right) {
    type Onto<Rest> = Left::Onto<Cons<Item, Right::Onto<Rest>>>;
}

impl<Disk: Unsigned, From: Unsigned, To: Unsigned> AsHop for tree::Move<Disk, From, To> {
    const HOP: Hop = Hop { plate: Some(Disk::U8), from: From::U8, to: To::U8 };
}

type Tree = <tree::Answer as Flatten>::Onto<Nil>;
assert_shortest!(Tree, plates = 5);

/// Rod A is peg 0. Any other sign becomes a peg that the judge refuses.
fn peg(rod: char) -> u8 {
    u8::try_from(u32::from(rod).wrapping_sub('A'.into())).unwrap_or(u8::MAX)
}

fn read(sentence: &str) -> Result<(u8, u8, u8), Box<dyn Error>> {
    match Vec::from_iter(sentence.split_whitespace())[..] {
        ["Move", "disk", disk, "from", "rod", from, "to", "rod", to] => {
            Ok((disk.parse()?, peg(from.parse()?), peg(to.parse()?)))
        }
        _ => Err(format!("this is no move: {sentence}").into()),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    // 4. Values are judged at run time, after one `map`.
    let puzzle = Puzzle::tower(5)?.with_names(PegNames::Letters);
    let letters =
        puzzle.judge(const { letters::answer::<31>() }.map(|(from, to)| (peg(from), peg(to))));

    // 5. Pairs of `u8` need not even that.
    let puzzle = Puzzle::tower(6)?.with_names(PegNames::FromOne).with_rules(Rules::Adjacent)?;
    let vector = puzzle.judge(vector::hanoi(6, 1, 3));

    // 6. Text is read first, so that a line that is no move is an error, and is not skipped.
    let sentences: Vec<_> = hand_ins::PRINTED.lines().map(read).collect::<Result<_, _>>()?;
    let printed = Puzzle::tower(3)?.with_names(PegNames::Letters).judge(sentences);

    Ok(output::print(|out| {
        for (name, moves) in
            [("peano", Peano::LEN), ("const_pegs", ConstPegs::LEN), ("tree", Tree::LEN)]
        {
            writeln!(out, "{name}: solved in {moves} moves")?;
        }
        writeln!(out, "letters: {letters}\nvector: {vector}\nprinted: {printed}")
    })?)
}
