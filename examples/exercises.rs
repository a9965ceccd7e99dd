//! Answers to the exercises in the guide.

mod output;

use std::io::{self, Write};
use std::ops::{Add, Sub};

use type_hanoi::prelude::*;
use type_hanoi::typenum::{B1, Eq, False, IsEqual, Max, Maximum, Sub1, Sum, True, UInt};

// 1. The whole tower rests on peg 1 on its way.
type Detour = Joined<MoveTower<U3, U0, U1>, MoveTower<U3, U1, U2>>;

assert_solves!(Detour, plates = 3);
const _: () = assert!(Detour::LEN == 14);

// 2. The accumulator is the largest plate so far.
struct KeepLargest;

impl<Acc: Max<Plate>, Plate, From, To> Combine<Acc, Move<Plate, From, To>> for KeepLargest {
    type Output = Maximum<Acc, Plate>;
}

type Largest<List> = Folded<List, KeepLargest, U0>;

const _: () = assert!(Largest::<MoveTower<U9>>::U8 == 9);

// 3. Plate `Self` needs the upper plates on the remaining peg, and then leaves them there.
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

// 4. The test is `Self`, with an impl for each bit.
trait Rename<Peg> {
    type Output;
}

impl<Peg> Rename<Peg> for True {
    type Output = U5;
}

impl<Peg> Rename<Peg> for False {
    type Output = Peg;
}

struct UsePeg5;

impl<Plate, From, To> Apply<Move<Plate, From, To>> for UsePeg5
where
    From: IsEqual<U1, Output: Rename<From>>,
    To: IsEqual<U1, Output: Rename<To>>,
{
    type Output = Move<Plate, Renamed<From>, Renamed<To>>;
}

type Renamed<Peg> = <Eq<Peg, U1> as Rename<Peg>>::Output;
type ViaPeg5<List> = Mapped<List, UsePeg5>;

assert_moves_eq!(ViaPeg5<MoveTower<U6>>, MoveTower<U6, U0, U2, U5>);

// 5. The accumulator is the last peg landed on, and the count. A bit can be added to a number.
struct CountRelifts;

impl<Landed, Count, Plate, From, To> Combine<(Landed, Count), Move<Plate, From, To>>
    for CountRelifts
where
    From: IsEqual<Landed>,
    Count: Add<Eq<From, Landed>>,
{
    type Output = (To, Sum<Count, Eq<From, Landed>>);
}

trait Second {
    type Output;
}

impl<A, B> Second for (A, B) {
    type Output = B;
}

type Relifts<List> = <Folded<List, CountRelifts, (U7, U0)> as Second>::Output;

const _: () = assert!(Relifts::<Detour>::U32 == 1);

// 6. The accumulator is the position.
struct MoveTop;

impl<Here, From, To> Combine<Here, (From, To)> for MoveTop
where
    Here: Peek<From> + Play<Move<Top<Here, From>, From, To>>,
{
    type Output = Played<Here, Move<Top<Here, From>, From, To>>;
}

type After<Here, Hops> = Folded<Hops, MoveTop, Here>;
type Hops = list![(U0, U2), (U0, U1)];

assert_moves_eq!(Route<After<Start<U3>, Hops>, position![[3], [2], [1]]>, Nil);

// 7. Each half of the code flips as the shorter code does, as that list is the same backwards.
// Between the halves, the new bit flips.
trait Flip {
    type Output;
}

type Flips<N> = <N as Flip>::Output;

// flips(0) = []
impl Flip for U0 {
    type Output = Nil;
}

// flips(n) = flips(n - 1) ++ [n, ..flips(n - 1)]
impl<High, Low> Flip for UInt<High, Low>
where
    Self: Sub<B1>,
    Sub1<Self>: Flip,
    Flips<Sub1<Self>>: Join<Cons<Self, Flips<Sub1<Self>>>>,
{
    type Output = Joined<Flips<Sub1<Self>>, Cons<Self, Flips<Sub1<Self>>>>;
}

#[allow(dead_code, reason = "Rust 1.88 doesn't count the assertion below as a use")]
struct PlateOf;

impl<Plate, From, To> Apply<Move<Plate, From, To>> for PlateOf {
    type Output = Plate;
}

typenum::assert_type_eq!(Flips<U2>, list![U1, U2, U1]);
typenum::assert_type_eq!(Flips<U8>, Mapped<MoveTower<U8>, PlateOf>);

fn main() -> io::Result<()> {
    output::print(|out| {
        writeln!(out, "1. the detour takes {} moves", Detour::LEN)?;
        writeln!(out, "2. its largest plate is {}", Largest::<Detour>::U8)?;
        writeln!(out, "3. plate 4 is dug out in {} moves", DigOut::<U4>::LEN)?;
        write!(out, "4. two plates, by way of peg 5:\n{}", ViaPeg5::<MoveTower<U2>>::STEPS)?;
        writeln!(out, "5. the detour lifts {} plate that has just landed", Relifts::<Detour>::U32)?;
        writeln!(out, "6. two hops lead to {}", show::<After<Start<U3>, Hops>>())?;
        writeln!(out, "7. three bits flip in the order {}", show::<Flips<U3>>())
    })
}
