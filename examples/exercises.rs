//! Answers to the exercises at the end of the guide.

mod output;

use std::io::{self, Write};
use std::ops::{Add, Sub};

use type_hanoi::prelude::*;
use type_hanoi::typenum::{B1, Eq, IsEqual, Sub1, Sum, UInt};

// 1. The whole tower rests on peg 1 on its way.
type Detour = Joined<MoveTower<U3, U0, U1>, MoveTower<U3, U1, U2>>;

assert_solves!(Detour, plates = 3);
const _: () = assert!(Detour::LEN == 14);

// 2. One fold is enough: consing reverses the list, which is half of undoing it.
struct TakeBack;

impl<Acc, Plate, From, To> Combine<Acc, Move<Plate, From, To>> for TakeBack {
    type Output = Cons<Move<Plate, To, From>, Acc>;
}

type Undo<List> = Folded<List, TakeBack, Nil>;

assert_moves_eq!(Undo<MoveTower<U4>>, MoveTower<U4, U2, U0>);

// 3. `Eq` gives a bit, and typenum can add a bit to a number.
struct CountIf<Wanted>(Wanted);

impl<Wanted, Acc, Plate, From, To> Combine<Acc, Move<Plate, From, To>> for CountIf<Wanted>
where
    Plate: IsEqual<Wanted>,
    Acc: Add<Eq<Plate, Wanted>>,
{
    type Output = Sum<Acc, Eq<Plate, Wanted>>;
}

type MovesOf<Plate, List> = Folded<List, CountIf<Plate>, U0>;

const _: () = assert!(MovesOf::<U3, MoveTower<U8>>::U32 == 32);

// 4. Plate `Self` needs the upper plates on the remaining peg, and then leaves them there.
trait Dig<From, To, Rem> {
    type Output;
}

impl<High, Low, From, To, Rem> Dig<From, To, Rem> for UInt<High, Low>
where
    Self: Sub<B1>,
    Sub1<Self>: Solve<From, Rem, To, Output: Join<Move<Self, From, To>>>,
{
    type Output = Joined<MoveTower<Sub1<Self>, From, Rem, To>, Move<Self, From, To>>;
}

type DigOut<N> = <N as Dig<U0, U2, U1>>::Output;

assert_moves_eq!(DigOut<U4>, Route<Start<U4>, position![[], [3, 2, 1], [4]]>);

fn main() -> io::Result<()> {
    output::print(|out| {
        writeln!(out, "1. the detour takes {} moves", Detour::LEN)?;
        write!(out, "2. two plates, undone:\n{}", Undo::<MoveTower<U2>>::STEPS)?;
        writeln!(out, "3. of 8 plates, plate 3 moves {} times", MovesOf::<U3, MoveTower<U8>>::U32)?;
        writeln!(out, "4. plate 4 is dug out in {} moves", DigOut::<U4>::LEN)
    })
}
