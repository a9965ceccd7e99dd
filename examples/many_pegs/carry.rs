//! The Frame-Stewart method: park the upper plates on one spare peg, carry the lower plates without
//! that peg, and bring the upper plates back.
//!
//! ```text
//! carry(0, above, from, to, spares) = []
//! carry(1, above, from, to, [])     = [move(above + 1, from, to)]
//! carry(n, above, from, to, [park, ..others])
//!      = carry(upper, above,         from, park, [to,   ..others])     the upper plates away
//!     ++ carry(lower, above + upper, from, to,   others)               the lower plates over
//!     ++ carry(upper, above,         park, to,   [from, ..others])     the upper plates back
//! ```
//!
//! `above` counts the smaller plates that are parked already, so that a move can name its plate.
//! `split.rs` divides `n` into `upper` and `lower`. With one spare peg, `lower` is always 1, and
//! this is the classic recursion.

use std::ops::Add;

use type_hanoi::prelude::*;
use type_hanoi::typenum::{Add1, B1, Len, Length, Sum, U0, U1, UInt};

use crate::split::Split;

/// The function: `Self` is the number of plates, and `Spares` a list of the other pegs.
pub trait Carry<Above, From, To, Spares> {
    type Output;
}

/// A call of the function.
pub type Carried<N, Above, From, To, Spares> = <N as Carry<Above, From, To, Spares>>::Output;

/// No plates, no moves.
impl<Above, From, To, Spares> Carry<Above, From, To, Spares> for U0 {
    type Output = Nil;
}

/// With no spare peg, only one plate can be carried.
impl<Above: Add<B1>, From, To> Carry<Above, From, To, Nil> for U1 {
    type Output = Cons<Move<Add1<Above>, From, To>, Nil>;
}

/// The recursive case. `Upper = Upper` and `Output = Away` give a call's result a name, as `let`
/// does.
impl<High, Low, Above, From, To, Park, Others, Upper, Lower, Away, Over, Back>
    Carry<Above, From, To, Cons<Park, Others>> for UInt<High, Low>
where
    Others: Len,
    Self: Split<Length<Others>, Upper = Upper, Lower = Lower>,
    Above: Add<Upper>,
    Upper: Carry<Above, From, Park, Cons<To, Others>, Output = Away>,
    Lower: Carry<Sum<Above, Upper>, From, To, Others, Output = Over>,
    Upper: Carry<Above, Park, To, Cons<From, Others>, Output = Back>,
    Over: Join<Back>,
    Away: Join<Joined<Over, Back>>,
{
    type Output = Joined<Away, Joined<Over, Back>>;
}
