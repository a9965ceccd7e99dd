//! The position with every plate on one peg.

use typenum::{U0, U1, U2};

use super::Height;
use crate::guards::refusals::PegAbove2;
use crate::guards::{Answer, AtMost, Eval};
use crate::types::{Holds, Nil, Pegs};

/// The [`Position`](crate::Position) with `N` plates, up to 64, all on peg `Peg`.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// fn start<N: Height>() -> Board {
///     Start::<N>::BOARD
/// }
/// assert_eq!(Ok(start::<U3>()), Board::new(3, 0));
/// assert!(Start::<U3, U2>::BOARD.is_solved(2));
/// ```
pub type Start<N, Peg = U0> = Answer<Placing<N, Peg>>;

pub type Placing<N, Peg> = AtMost<Peg, U2, PegAbove2, AllOn<Peg, <N as Height>::__Plates>>;

pub struct AllOn<Peg, Plates>(Holds<(Peg, Plates)>);

impl<Plates> Eval for AllOn<U0, Plates> {
    type Output = Pegs<Plates, Nil, Nil>;
}

impl<Plates> Eval for AllOn<U1, Plates> {
    type Output = Pegs<Nil, Plates, Nil>;
}

impl<Plates> Eval for AllOn<U2, Plates> {
    type Output = Pegs<Nil, Nil, Plates>;
}
