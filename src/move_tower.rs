//! The Tower of Hanoi, as a recursion between impls. The trait solver runs it.
//!
//! ```text
//! carry(0, from, to, rem) = []
//! carry(n, from, to, rem) = carry(n - 1, from, rem, to)     the upper plates away
//!                        ++ [move(n, from, to)]             this plate over
//!                        ++ carry(n - 1, rem, to, from)     the upper plates back
//! ```
//!
//! `solve.rs` checks the arguments, and makes this public as `MoveTower`.

use core::ops::Sub;

use typenum::{B1, Sub1, U0, UInt};

use crate::list::cons::{Cons, Nil};
use crate::list::join::{Join, Joined};
use crate::moves::Move;

/// The function: `Self` is the number of plates, and `Output` the moves that carry them.
pub trait Carry<From, To, Rem> {
    type Output;
}

/// A call of the function.
pub type Carried<N, From, To, Rem> = <N as Carry<From, To, Rem>>::Output;

/// The base case: no plates, no moves.
impl<From, To, Rem> Carry<From, To, Rem> for U0 {
    type Output = Nil;
}

/// The recursive case: typenum spells every other number `UInt<..>`.
///
/// Each call in `Output` has its line in the where-clause, which asks the solver to make it.
impl<High, Low, From, To, Rem> Carry<From, To, Rem> for UInt<High, Low>
where
    Self: Sub<B1>,
    Sub1<Self>: Carry<From, Rem, To> + Carry<Rem, To, From>,
    Away<Self, From, To, Rem>: Join<Cons<Move<Self, From, To>, Back<Self, From, To, Rem>>>,
{
    type Output =
        Joined<Away<Self, From, To, Rem>, Cons<Move<Self, From, To>, Back<Self, From, To, Rem>>>;
}

/// The plates above plate `N` go to the remaining peg...
type Away<N, From, To, Rem> = Carried<Sub1<N>, From, Rem, To>;

/// ...and come back on top of it.
type Back<N, From, To, Rem> = Carried<Sub1<N>, Rem, To, From>;
