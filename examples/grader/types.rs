//! The answers that are types. They are judged while this compiles.

use type_hanoi::prelude::*;

use crate::hand_ins::{const_pegs, pair_types, peano, tree};

// 1. Read their disks and pegs as numbers, and then their move as a `Hop`.
trait Number {
    const VALUE: u8;
}

impl Number for peano::Zero {
    const VALUE: u8 = 0;
}

impl<N: Number> Number for peano::Succ<N> {
    const VALUE: u8 = N::VALUE + 1;
}

trait Peg {
    const VALUE: u8;
}

macro_rules! pegs {
    ($($Type:ty = $value:literal),+) => {$(
        impl Peg for $Type {
            const VALUE: u8 = $value;
        }
    )+};
}

pegs!(peano::Left = 0, peano::Middle = 1, peano::Right = 2);

impl<Disk: Number, From: Peg, To: Peg> AsHop for peano::Lift<Disk, From, To> {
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

// 3. A tree is flattened into a list. Its moves become our `Move`s, which check their own numbers.
trait Flatten {
    type Onto<Rest>;
}

impl Flatten for () {
    type Onto<Rest> = Rest;
}

impl<Left: Flatten, Disk, From, To, Right: Flatten> Flatten
    for (Left, tree::Move<Disk, From, To>, Right)
{
    type Onto<Rest> = Left::Onto<Cons<Move<Disk, From, To>, Right::Onto<Rest>>>;
}

type Tree = <tree::Answer as Flatten>::Onto<Nil>;
assert_shortest!(Tree, plates = 5);

// 4. A pair of typenum integers is a move already.
adopt!(AdoptHList, FromHList: pair_types::HCons, pair_types::HNil);
type PairTypes = FromHList<pair_types::Answer>;
assert_shortest!(PairTypes, plates = 2, to = 1);

/// Each hand-in that has passed, and its number of moves.
pub const PASSED: [(&str, u128); 4] = [
    ("peano", Peano::LEN),
    ("const_pegs", ConstPegs::LEN),
    ("tree", Tree::LEN),
    ("pair_types", PairTypes::LEN),
];
