//! The third of three pegs.

use typenum::{U0, U1, U2, U7, Unsigned};

use crate::guards::refusals::{EqualPegs, NoSparePeg, PegAbove7};
use crate::guards::{Answer, BothAtMost, Differ, Eval, GivesUnsigned};
use crate::sealed::Sealed;
use crate::types::{Holds, Natural};

/// Two different pegs, `Self` and `To`, out of pegs 0, 1 and 2.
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
    message = "`Spare` takes two typenum unsigned integers, pegs 0 to 2 that differ",
    label = "not known to be two such pegs",
    note = "write them as in `Spare<U0, U2>`; in generic code, name the remaining peg too"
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

#[doc(hidden)]
impl<From: Natural, To: Natural> SparePeg<To> for From
where
    Job<From, To>: GivesUnsigned,
{
    type Output = Answer<Job<From, To>>;
    const SEALED: Sealed = Sealed;
}

/// A peg that nothing takes is refused as such, ahead of the advice to name the third peg.
type Job<From, To> = BothAtMost<
    From,
    To,
    U7,
    PegAbove7,
    Differ<From, To, EqualPegs, BothAtMost<From, To, U2, NoSparePeg, Third<From, To>>>,
>;

/// A job only if the pegs differ, so as a bound it also says "not the same peg".
pub struct Third<From, To>(Holds<(From, To)>);

macro_rules! thirds {
    ($($From:ident $To:ident => $Rem:ident),+) => {$(
        impl Eval for Third<$From, $To> {
            type Output = $Rem;
        }
    )+};
}

thirds!(U0 U1 => U2, U0 U2 => U1, U1 U0 => U2, U1 U2 => U0, U2 U0 => U1, U2 U1 => U0);
