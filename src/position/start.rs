//! The public face of `Start`, and its guards. It has no recursion, so a learner may skip it.

use typenum::{U0, U1, U2, Unsigned};

use super::pegs::{Pegs, Position};
use crate::list::cons::Nil;
use crate::machinery::guards::refusals::NoSuchPegInAPosition;
use crate::machinery::guards::{Answer, OneOfOurs, Ready, gives, plan};
use crate::machinery::numbers::{Above, If, Number};
use crate::machinery::sealed::Sealed;
use crate::tower::{Height, Stack};

/// A number of plates, up to 64, that can be placed on `Peg`, from 0 to 2.
///
/// It is the one bound that generic code needs for [`Start`](crate::Start) on a generic peg. For a
/// concrete peg, [`Height`] is enough.
///
/// The trait is sealed: only this crate can implement it.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// fn start<N: Place<Peg>, Peg>() -> Board {
///     Start::<N, Peg>::BOARD
/// }
/// assert!(start::<U3, U1>().is_solved(1));
/// ```
#[diagnostic::on_unimplemented(
    message = "`Start` needs a height and a peg, or in generic code the bound `Place`",
    label = "not known to be a height from 0 to 64, and a peg from 0 to 2",
    note = "both are typenum unsigned integers; if only the height is generic, `N: Height` is enough"
)]
pub trait Place<Peg>: Unsigned {
    /// The position.
    type Output: Position;
    #[doc(hidden)]
    const SEALED: Sealed;
}

/// The [`Position`] with `N` plates, up to 64, all on peg `Peg`.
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
pub type Start<N, Peg = U0> = <N as Place<Peg>>::Output;

#[doc(hidden)]
#[diagnostic::do_not_recommend]
impl<N: Height, Peg> Place<Peg> for N
where
    (Peg,): placing::Passes + OneOfOurs<Peg>,
{
    type Output = <Answer<<(Peg,) as placing::Plan>::Job> as PegOfThree>::Holding<N::__Plates>;
    const SEALED: Sealed = Sealed;
}

plan! { mod placing<>, Job: GivesPeg, Self: Sized }

impl<Peg: Number> placing::Plan for (Peg,) {
    type Job = If<Above<Peg, U2>, NoSuchPegInAPosition, Ready<Peg>>;
}

pub trait PegOfThree {
    /// The position with `Plates` on this peg, and none on the others.
    type Holding<Plates: Stack>: Position;
}

impl PegOfThree for U0 {
    type Holding<Plates: Stack> = Pegs<Plates, Nil, Nil>;
}

impl PegOfThree for U1 {
    type Holding<Plates: Stack> = Pegs<Nil, Plates, Nil>;
}

impl PegOfThree for U2 {
    type Holding<Plates: Stack> = Pegs<Nil, Nil, Plates>;
}

gives!(GivesPeg: PegOfThree);
