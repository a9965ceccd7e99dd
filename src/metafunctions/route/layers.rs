//! A position is spelled peg by peg, which suits a move. A route goes plate by plate, largest first.

use typenum::{U0, U1, U2, UInt};

use crate::types::{Cons, Holds, Natural, Next, Nil, Pegs, Previous};

/// Plate `N` is on `Peg`. `Upper` is the layer of plate `N - 1`, or `Nil` after plate 1.
pub struct Layer<N, Peg, Upper>(Holds<(N, Peg, Upper)>);

/// The layers of a position's plates 1 to `Self`.
pub trait Layers<Position> {
    type Output;
}

pub type Layered<N, Position> = <N as Layers<Position>>::Output;

impl<Position> Layers<Position> for U0 {
    type Output = Nil;
}

impl<High, Low, Position: Survey> Layers<Position> for UInt<High, Low>
where
    Self: Natural<Previous: Layers<Position>>,
{
    type Output = Layer<Self, Position::PegOf<Self>, Layered<Previous<Self>, Position>>;
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a position",
    note = "write one such as `Start<U3>` or `position![[3], [], [2, 1]]`"
)]
pub trait Survey {
    type Count: Natural;
    type PegOf<Plate: Natural>;
}

pub type Count<Position> = <Position as Survey>::Count;

#[diagnostic::do_not_recommend]
impl<A: Search, B: Search, C: Search> Survey for Pegs<A, B, C> {
    type Count = A::CountFrom<B::CountFrom<C::CountFrom<U0>>>;
    type PegOf<Plate: Natural> = A::IfHolds<Plate, U0, B::IfHolds<Plate, U1, U2>>;
}

/// Questions to one peg's stack.
pub trait Search {
    type CountFrom<N: Natural>: Natural;
    type IfHolds<Plate: Natural, Then, Else>;
}

impl Search for Nil {
    type CountFrom<N: Natural> = N;
    type IfHolds<Plate: Natural, Then, Else> = Else;
}

impl<Top: Natural, Below: Search> Search for Cons<Top, Below> {
    type CountFrom<N: Natural> = Below::CountFrom<Next<N>>;
    type IfHolds<Plate: Natural, Then, Else> =
        Top::Compare<Plate, Below::IfHolds<Plate, Then, Else>, Then, Else>;
}
