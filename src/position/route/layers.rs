//! A position is spelled peg by peg, which suits a move. A route goes plate by plate,
//! largest first.
//!
//! ```text
//! position![[3], [], [2, 1]]  becomes  Layer<U3, U0, Layer<U2, U2, Layer<U1, U2, Nil>>>
//! ```

use typenum::{False, Len, Length, U0, U1, U2, UInt};

use crate::list::cons::{Cons, Nil};
use crate::machinery::marker::Holds;
use crate::machinery::numbers::{Condition, Equal, If, Natural, Or, Plus, Previous};
use crate::position::pegs::Pegs;

/// Plate `N` is on `Peg`. `Upper` is the layer of plate `N - 1`, or `Nil` after plate 1.
pub struct Layer<N, Peg, Upper>(Holds<(N, Peg, Upper)>);

/// The layers of a position's plates 1 to `Self`.
pub trait Layers<Position> {
    type Output;
}

pub type Layered<N, Position> = <N as Layers<Position>>::Output;

/// `layers(0) = []`
impl<Position> Layers<Position> for U0 {
    type Output = Nil;
}

/// `layers(n) = [n on the peg that has it, ..layers(n - 1)]`
impl<High, Low, A: Search, B: Search, C> Layers<Pegs<A, B, C>> for UInt<High, Low>
where
    Self: Natural<Previous: Layers<Pegs<A, B, C>>>,
{
    type Output = Layer<
        Self,
        If<A::Has<Self>, U0, If<B::Has<Self>, U1, U2>>,
        Layered<Previous<Self>, Pegs<A, B, C>>,
    >;
}

/// One peg's stack.
pub trait Search {
    type Has<Plate: Natural>: Condition;
}

/// `has([], plate) = false`
impl Search for Nil {
    type Has<Plate: Natural> = False;
}

/// `has([top, ..below], plate) = top == plate or has(below, plate)`
impl<Top: Natural, Below: Search> Search for Cons<Top, Below> {
    type Has<Plate: Natural> = Or<Equal<Top, Plate>, Below::Has<Plate>>;
}

// The lesson ends here. The rest serves the guards.

/// How many plates a position has.
pub trait CountPlates {
    type Count: Natural;
}

pub type Count<Position> = <Position as CountPlates>::Count;

impl<A: Len<Output: Natural>, B: Len<Output: Natural>, C: Len<Output: Natural>> CountPlates
    for Pegs<A, B, C>
{
    type Count = Plus<Plus<Length<A>, Length<B>>, Length<C>>;
}
