//! A tower's three pegs: which is the third, and whether three will do.

use typenum::{U0, U1, U2, U7, Unsigned};

use crate::machinery::guards::refusals::{EqualPegs, NoSparePeg, NoSuchPeg};
use crate::machinery::guards::{Eval, GivesUnsigned, guarded};
use crate::machinery::marker::Holds;
use crate::machinery::numbers::{Above, EitherAbove, Equal, If, Number, Or};
use crate::machinery::sealed::Sealed;

/// Two different pegs, `Self` and `To`, out of pegs 0, 1 and 2.
///
/// The trait is sealed: only this crate can implement it.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// fn spare<From: SparePeg<To>, To>() -> u8 {
///     Spare::<From, To>::U8
/// }
/// assert_eq!(spare::<U1, U2>(), 0);
/// ```
#[diagnostic::on_unimplemented(
    message = "the spare peg needs two typenum unsigned pegs from 0 to 2, or in generic code the bound `SparePeg`",
    label = "not known to be two such pegs, which must differ",
    note = "for generic pegs, or pegs from 0 to 7, name the remaining peg too, as in `MoveTower<N, From, To, Rem>`",
    note = "in generic code, that needs `N: Solve<From, To, Rem>`, and a `Tower` needs `Unsigned` for each peg"
)]
pub trait SparePeg<To = U2> {
    /// The peg that is left.
    type Output: Unsigned;
    #[doc(hidden)]
    const SEALED: Sealed;
}

/// The one of pegs 0, 1 and 2 that is neither `From` nor `To`.
///
/// ```
/// # use type_hanoi::prelude::*;
/// assert_eq!(Spare::<U0, U2>::U8, 1);
/// ```
pub type Spare<From = U0, To = U2> = <From as SparePeg<To>>::Output;

guarded! { SparePeg<To> for From, ours: From To, mod sparing, Job: GivesUnsigned }

/// The order matters. `U5` is told to name the third peg, which would cure it. That would not cure
/// `U9`, so `U9` is told the range.
impl<From: Number, To: Number> sparing::Plan<To> for (From,) {
    type Job = If<
        EitherAbove<From, To, LastPeg>,
        NoSuchPeg,
        If<
            Equal<From, To>,
            EqualPegs,
            If<EitherAbove<From, To, U2>, NoSparePeg, LookingUp<From, To>>,
        >,
    >;
}

pub struct LookingUp<From, To>(Holds<(From, To)>);

impl<From, To> Eval for LookingUp<From, To>
where
    (From, To): Third,
{
    type Output = <(From, To) as Third>::Output;
}

/// The one of pegs 0, 1 and 2 that is not in the pair `Self`. A pair of equal pegs has no impl.
pub trait Third {
    type Output;
}

macro_rules! thirds {
    ($($From:ident $To:ident => $Rem:ident),+) => {$(
        impl Third for ($From, $To) {
            type Output = $Rem;
        }
    )+};
}

thirds!(U0 U1 => U2, U0 U2 => U1, U1 U0 => U2, U1 U2 => U0, U2 U0 => U1, U2 U1 => U0);

/// `Job`, if the pegs differ and each is from 0 to 7. If not, a refusal.
pub type WithThreePegs<A, B, C, Job> = If<
    Or<EitherAbove<A, B, LastPeg>, Above<C, LastPeg>>,
    NoSuchPeg,
    If<Or<Equal<A, B>, Or<Equal<A, C>, Equal<B, C>>>, EqualPegs, Job>,
>;

type LastPeg = U7;
